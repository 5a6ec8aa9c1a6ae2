"""An ask with no player has every right, so only scripts and the admin site may make one."""

import ast
from dataclasses import replace

import pytest

from campaigns.actions import awards
from campaigns.ledger.ask import Ask, Seatless, seat_required
from tests.api.conftest import Bot
from tests.installs import ROOT

# The folder or module in which each way to ask without a seat may be used.
HOMES = {"by_host": "admin", "by_command": "management", "by_clock": "clock"}


def seatless_calls(source, place):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = ast.unparse(node.func).rpartition(".")[2]
            unseats = name == "replace" and "player=None" in map(ast.unparse, node.keywords)
            if name == "Ask" or unseats or (name in HOMES and HOMES[name] not in place):
                yield ast.unparse(node)


def test_our_own_code_never_asks_without_saying_who():
    found = [
        (path.name, call)
        for path in (ROOT / "campaigns").rglob("*.py")
        for call in seatless_calls(
            path.read_text("utf-8"), path.relative_to(ROOT).with_suffix("").parts
        )
    ]
    assert found == []


@pytest.mark.parametrize("call", ["Ask(campaign=c)", "replace(ask, player=None)", "Ask.by_host(c)"])
def test_such_a_call_would_be_noticed(call):
    assert list(seatless_calls(call, ["views"])) == [call]


def test_a_script_still_acts_with_no_seat(table):
    awards.give_award(Ask(campaign=table.campaign), [table.mara], table.currency(), amount=5)
    assert table.balance(table.mara) == 5


def test_a_seat_cannot_be_taken_out_of_an_ask(table):
    with seat_required(), pytest.raises(Seatless):
        replace(Ask.by(table.mara), player=None)


def test_a_page_or_api_call_that_forgot_the_seat_does_nothing(table, monkeypatch):
    phone, bot = table.client(table.mara), Bot(table.mara)
    monkeypatch.setattr(Ask, "by", lambda player: Ask(campaign=player.campaign))

    with pytest.raises(Seatless):
        phone.post(table.url("start-session"), {"present": table.mara.pk})
    with pytest.raises(Seatless):
        bot.post("sessions", player_ids=[table.mara.pk])
    assert not table.campaign.sessions.exists()
