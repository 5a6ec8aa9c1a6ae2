import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.actions import seats
from campaigns.models import Campaign
from rules.systems import System
from tests.table import Table, by


def run(*arguments):
    call_command(*arguments, stdout=(out := StringIO()))
    return out.getvalue()


def test_a_new_campaign_has_every_system_and_comes_with_its_owners_link(db, client):
    printed = run("new_campaign", "Faerûn 龍 🎲")
    campaign = Campaign.objects.get(name="Faerûn 龍 🎲")
    assert set(campaign.systems) == set(System)
    assert str(campaign.pk) in printed
    assert client.post(re.search(r"/join/\S+", printed)[0], follow=True).context["player"].is_owner


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rules_file_chooses_the_systems(db, tmp_path, encoding):
    (file := tmp_path / "rules.toml").write_text('systems = ["pool"]\r\n', encoding)
    run("new_campaign", "Salt", "--rules", file)
    assert Campaign.objects.get().systems == ["pool"]


@pytest.mark.parametrize(
    ("content", "why"), [(None, "rules.toml"), (b"systems = [", "TOML"), (b"nope = 1", "nope")]
)
def test_a_bad_rules_file_is_refused_and_makes_nothing(db, tmp_path, content, why):
    if content:
        (tmp_path / "rules.toml").write_bytes(content)
    with pytest.raises(CommandError, match=why):
        run("new_campaign", "Salt", "--rules", tmp_path / "rules.toml")
    assert not Campaign.objects.exists()


def test_balances_are_csv_with_scores_and_no_formula(table):
    seats.rename(by(table.gm), table.mara, "Zoë, Jr.")
    seats.rename(by(table.gm), table.jun, "=1+1")
    table.give(table.mara, 12)
    table.give(table.mara, 17, "fortune")

    header, *rows = run("balances", "the salt road").splitlines()
    assert header == "holder,currency,balance,score"
    assert {'"Zoë, Jr.",player-points,12,', '"Zoë, Jr.",fortune,17,5'} < set(rows)
    assert "'=1+1,player-points,0," in rows


def test_audit_passes_sound_books_and_fails_a_balance_that_has_drifted(db):
    assert "0 entries in 0 campaigns" in run("audit")
    table = Table()
    table.give(table.mara, 5)
    assert "1 entry in 1 campaign." in run("audit")

    table.mara.accounts.update(balance=6)
    with pytest.raises(CommandError, match=r"1 mismatch\."):
        call_command("audit", stdout=(out := StringIO()))
    assert "The Salt Road: Mara: Player Points: the balance is 6" in out.getvalue()
