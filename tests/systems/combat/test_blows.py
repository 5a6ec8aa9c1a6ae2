"""A blow can be taken up again, wherever its dialog was closed."""

import pytest

from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.actions import blows
from tests.heroes import ysolde
from tests.table import by


@pytest.fixture
def hero(table):
    hero = ysolde(table.mara)
    table.start()
    return hero


def pages_leading_to(table, viewer, hero, route, event):
    pages = {"table": (), "history": (), "character": (hero.character,)}
    client, link = table.client(viewer), f'href="{table.url(route, event)}"'
    return [page for page, args in pages.items() if link in client.get(table.url(page, *args)).text]


def test_a_critical_waits_on_the_character_until_its_damage_is_rolled(table, hero):
    natural_20, everywhere = hero.check("Longsword"), ["table", "history", "character"]
    assert pages_leading_to(table, table.mara, hero, "critical", natural_20) == everywhere
    assert pages_leading_to(table, table.gm, hero, "critical", natural_20) == everywhere
    assert pages_leading_to(table, table.jun, hero, "critical", natural_20) == []

    (struck,) = blows.follow_natural_20(by(table.mara), natural_20, percentile="75").events
    assert "character" not in pages_leading_to(table, table.mara, hero, "critical", natural_20)
    for rolled, face in enumerate("83"):
        assert pages_leading_to(table, table.mara, hero, "blow", struck) == everywhere
        blows.roll_damage(by(table.mara), struck, rolled=rolled, faces=face)
    assert "character" not in pages_leading_to(table, table.mara, hero, "blow", struck)


def test_only_a_weapons_standing_natural_20_leads_to_a_critical(table, hero):
    tally = checks.Tally(hero.character, hero.trait("Longsword"), 1)
    (in_a_batch,) = checks.record_batch(by(table.gm), None, tallies=[tally]).events
    undone = hero.check("Longsword")
    table.undo(undone)
    for event in (in_a_batch, undone, hero.check("Climb"), hero.check("Longsword", 2)):
        assert pages_leading_to(table, table.mara, hero, "critical", event) == []
