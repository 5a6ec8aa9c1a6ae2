"""The real server and the real discord.py, against the mock."""

import re
import signal
import threading
import time
from contextlib import contextmanager

import pytest
from django.db import transaction

from campaigns.actions import discord_ties
from campaigns.discord.bot import client, startup, state
from campaigns.discord.bot.state import Status
from campaigns.ledger.books import lock
from campaigns.models import DiscordCode, Person
from tests import starters
from tests.discord.bot.mock import IDENTIFY, PATIENCE, RESUME, TOKEN, Discord, User
from tests.installs import cookies_of, sharing_this_database, wait_until
from tests.table import claim

PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
TOO_FAST = 429, {"code": 0, "message": "Slow down", "retry_after": 0.3, "global": False}


@pytest.fixture
def discord():
    with Discord().serving() as mock:
        yield mock


@pytest.fixture
def bot(discord, settings, monkeypatch):
    """Runs it in this process. The library's addresses are put back afterwards."""
    for address in ("http.Route.BASE", "gateway.DiscordWebSocket.DEFAULT_GATEWAY"):
        monkeypatch.setattr(f"discord.{address}", "no-service-in-tests")
    settings.DISCORD_URL, settings.DISCORD_TOKEN = discord.url, TOKEN

    @contextmanager
    def running():
        with startup.running():
            yield
        wait_until(lambda: "discord-bot" not in [each.name for each in threading.enumerate()])

    return running


def code_for(seat, kind=DiscordCode.Kind.ACCOUNT):
    claim(seat)
    return discord_ties.make_code(seat, kind)


def tie_up(discord, table):
    rowan, mara, jun = (User(discord, str(n), f"user{n}") for n in (1, 2, 3))
    rowan.types("tie", answers=2, code=code_for(table.gm, DiscordCode.Kind.CHANNEL))
    for user, seat in ((rowan, table.gm), (mara, table.mara), (jun, table.jun)):
        assert f"You are **{seat}**" in user.types("tie", code=code_for(seat)).text
    return rowan, mara, jun


@pytest.mark.exhaustive
def test_a_night_outlasts_a_repeat_a_dropped_gateway_a_429_and_a_killed_server(
    committed_db, table, discord
):
    table.start()
    table.give(table.mara, 40)
    table.campaign.currencies.filter(slug="player-points").update(gifts=True)
    table.campaign.options.filter(slug="automatic-20").update(approval=True)
    starters.award(table, "claim")
    install = sharing_this_database(**discord.variables)

    with install.serving("--workers", "2") as server:
        discord.wait_for(IDENTIFY)
        assert not discord.opened(IDENTIFY)[0]["intents"] & PRIVILEGED_INTENTS
        rowan, mara, jun = tie_up(discord, table)
        stranger = User(discord, "4", "passer-by")

        refusal = stranger.types("party")
        assert refusal.is_private
        assert "not tied to a seat" in refusal.text
        assert stranger.is_offered("spend", "option", option="") == {}

        offered = mara.is_offered("spend", "option", option="rer")
        price = mara.types("spend", option=offered["Reroll one die roll (5 Player Points)"])
        assert price.is_private
        assert "costs 5 Player Points.\nMara: 40 → 35" in price.text
        assert table.balance(table.mara) == 40
        own, shared = mara.presses(price, "Spend 5", answers=2)
        assert (own.is_private, shared.is_private) == (True, False)
        mara.presses(price, "Spend 5")
        assert table.balance(table.mara) == 35

        gift = mara.typing("give", to="jun", points=3, currency="Player Points")
        mara.sends(gift, answers=2)
        discord.send(gift)
        wait_until(lambda: len(discord.callbacks[gift["id"]]) == 2, PATIENCE)
        assert (table.balance(table.mara), table.balance(table.jun)) == (32, 3)
        assert len(discord.posts[gift["id"]]) == 2

        discord.drop()
        discord.wait_for(RESUME)
        discord.refuse_next.append(TOO_FAST)
        asked_at = time.monotonic()
        assert jun.types("claim", award="Daring", amount=2).is_private
        assert time.monotonic() - asked_at >= 0.3
        assert table.balance(table.jun) == 5

        price = mara.types("spend", option="Automatic 20 on my next roll")
        _, request = mara.presses(price, "Ask the GM", answers=2)
        refusal = jun.presses(request, "Approve")
        assert (refusal.is_private, refusal.text) == (True, "Only a GM can do that.")
        unpaid = mara.types("spend", option="Reroll one die roll")

        host = Person.objects.create(name="Host", is_host=True)
        with server.client(cookies=cookies_of(host)) as browser:
            assert "Connected to Discord" in browser.get("/server").text
        assert len(discord.opened(IDENTIFY)) == 1
        server.stop(signal.SIGKILL)
        assert TOKEN not in server.log
        assert not re.search("Traceback|ERROR|WARNING", server.log)

    with install.serving() as server:
        discord.wait_for(IDENTIFY, 2)
        approved = rowan.presses(request, "Approve")
        assert (approved.is_private, approved.buttons) == (False, {})
        assert table.balance(table.mara) == 22
        mara.presses(unpaid, "Spend 5", answers=2)
        assert table.balance(table.mara) == 17
        mara.presses(mara.types("undo"), "Undo", answers=2)
        assert "22 Player Points" in mara.types("points").text
        assert "**Jun**: 5 Player Points" in jun.sees_in_the_channel("party").text
        assert server.stop() == 0
        assert not re.search("Traceback|ERROR|WARNING", server.log)


@pytest.mark.exhaustive
def test_a_busy_database_defers_the_answer_and_leaves_completion_free(
    committed_db, table, discord, bot
):
    starters.award(table, "claim")
    with bot():
        discord.wait_for(IDENTIFY)
        _, mara, _ = tie_up(discord, table)
        claiming = mara.typing("claim", award="Daring", amount=2)
        with transaction.atomic():
            lock(table.campaign)
            discord.send(claiming)
            deferral = wait_until(lambda: discord.callbacks[claiming["id"]], PATIENCE)[0]
            assert deferral["type"] == 5
            assert "Mara" in mara.is_offered("points", "who", who="")
        assert discord.answers_to(claiming)[0].is_private
    assert table.balance(table.mara) == 2


@pytest.mark.exhaustive
def test_a_thread_counts_as_its_channel(committed_db, table, discord, bot):
    with bot():
        discord.wait_for(IDENTIFY)
        _, mara, _ = tie_up(discord, table)
        asking = mara.typing("points")
        times = {"archived": False, "auto_archive_duration": 60}
        times["archive_timestamp"] = "2026-01-01T20:00:00+00:00"
        asking["channel"] |= {"id": "501", "type": 11, "parent_id": "500", "owner_id": "2"}
        asking["channel"] |= {"message_count": 0, "member_count": 1, "thread_metadata": times}
        assert "0 Player Points" in mara.sends(asking).text


@pytest.mark.parametrize(
    ("code", "status"),
    [(4004, Status.BAD_TOKEN), (4013, Status.TURNED_AWAY), (4014, Status.TURNED_AWAY)],
)
def test_it_never_reconnects_after_a_final_refusal(discord, bot, code, status):
    discord.close_with = code
    with bot():
        wait_until(lambda: state.current().status == status, PATIENCE)
        time.sleep(0.2)
    assert len(discord.openings) == 1
    assert state.current().status == status


def test_a_wrong_token_stops_it_before_the_gateway(discord, bot):
    discord.is_token_good = False
    with bot():
        wait_until(lambda: state.current().status == Status.BAD_TOKEN, PATIENCE)
    assert discord.openings == []


@pytest.mark.exhaustive
def test_a_gateway_that_keeps_dropping_is_left_alone_for_a_while(discord, bot):
    discord.close_with = 4000
    with bot():
        wait_until(lambda: len(discord.opened(IDENTIFY)) >= 5, PATIENCE)
    starts = [opening["at"] for opening in discord.openings if opening["op"] == IDENTIFY]
    assert starts[4] - starts[0] >= 5
    assert len(discord.opened(RESUME)) <= len(starts) * client.MOST_DROPS_A_MINUTE


@pytest.mark.exhaustive
def test_a_second_server_on_the_same_data_waits_for_the_first_to_end(discord, bot):
    first = startup.running()
    first.__enter__()
    discord.wait_for(IDENTIFY)
    with bot():
        time.sleep(1.5)
        alone = len(discord.openings)
        first.__exit__(None, None, None)
        discord.wait_for(IDENTIFY, 2)
    assert alone == 1
