"""Shared holders in the award sheet, imports, exports, the archive and the admin site."""

from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.actions import divisions, imports
from campaigns.forms.admin import CorrectionForm
from campaigns.models import Campaign
from campaigns.queries import balances, recaps
from campaigns.queries.sheets import for_session
from tests.importing import bring_in
from tests.table import by


def held(campaign):
    return {
        (each.holder.name, each.currency.slug): each.points
        for each in balances.everyone(campaign)
        if each.points
    }


@pytest.fixture
def played(party):
    table = party("treasury", "destiny")
    table.give(table.the_party, 1003, "party-gold")
    table.give(table.the_party, 2, "light")
    table.buy(table.mara, table.the_party, "light", "flip")
    heap, gold = table.currency("party-gold"), table.currency("gold")
    divisions.divide(by(table.jun), heap, into=gold, points=1003)
    return table


def test_the_sheet_has_one_row_for_the_party_which_can_be_posted_and_amended(party):
    table = party("treasury")
    session, heap = table.start(*table.players), table.currency("party-gold")
    (cell,) = (cell for cell in for_session(session).cells if cell.reason.currency == heap)
    assert cell.holder == table.the_party
    page = table.client(table.gm).get(table.url("sheet", session)).text
    assert page.count(f'id="row-{table.the_party.pk}-party-gold"') == 1
    table.post(session, {(table.the_party, "loot"): 300})
    assert table.post(session).events == []
    table.post(session, {(table.the_party, "loot"): 250})
    assert table.balance(table.the_party, "party-gold") == 250
    assert [(each.holder, each.points) for each in recaps.totals(session)[heap]] == [
        (table.the_party, 250)
    ]
    assert "The party" in table.client(table.mara).get(table.url("session", session)).text


@pytest.mark.parametrize("what", ["history", "balances"])
def test_an_export_imports_to_the_same_shared_balances(played, party, tmp_path, what):
    file = tmp_path / "ledger.csv"
    file.write_bytes(played.client(played.gm).get(played.url(f"export-{what}", "csv")).getvalue())
    fresh = party("treasury", "destiny")
    call_command("import_ledger", str(fresh.campaign.pk), str(file), stdout=StringIO())
    assert held(fresh.campaign) == held(played.campaign)
    assert fresh.campaign.players.count() == played.campaign.players.count()
    imports.undo_import(by(fresh.gm), fresh.campaign.events.get(action="import"))
    assert held(fresh.campaign) == {}


def test_an_import_says_that_the_partys_points_go_to_the_party(party, tmp_path):
    table, file, out = party("treasury"), tmp_path / "loot.csv", StringIO()
    file.write_text("Name,Currency,Amount\nMara,Party gold,40\nJun,Party gold,2\n")
    call_command("import_ledger", str(table.campaign.pk), str(file), stdout=out, stderr=out)
    assert held(table.campaign) == {("The party", "party-gold"): 42}
    assert "All the Party gold goes to the party" in out.getvalue()


@pytest.mark.parametrize("name", ["Party", "The party", "party fund"])
def test_a_row_for_the_party_under_gold_fills_its_purse(party, name):
    table = party("treasury")
    characters = table.campaign.characters.count()
    bring_in(table, f"Player,Character,Gold\nMara,Ysolde,120\n{name},,1003")
    assert held(table.campaign) == {("Ysolde", "gold"): 120, ("The party", "party-gold"): 1003}
    assert table.campaign.characters.count() == characters


@pytest.mark.parametrize(("has", "lacks"), [("yes", "no"), ("TRUE", "FALSE"), ("✓", "")])
def test_what_is_held_or_not_can_be_ticked_on_a_sheet(party, has, lacks):
    table = party("fifth-edition")
    bring_in(table, f"Player,Character,Inspiration\nMara,Ysolde,{has}\nJun,Ash,{lacks}")
    assert held(table.campaign) == {("Ysolde", "inspiration"): 1}


def test_an_archive_keeps_shared_balances(played, tmp_path):
    file = str(tmp_path / "campaign.zip")
    call_command("export_campaign", str(played.campaign.pk), file, stdout=StringIO())
    call_command("import_campaign", file, stdout=StringIO())
    assert held(Campaign.objects.exclude(pk=played.campaign.pk).get()) == held(played.campaign)


def test_the_host_can_choose_the_party_for_a_correction(played):
    choices = CorrectionForm(played.campaign).fields["holder"].choices
    assert (str(played.the_party.pk), "The party") in choices
