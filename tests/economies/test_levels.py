from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions import awards, divisions
from campaigns.queries import levels
from rules import packs
from tests.economies.tables import luck, playing
from tests.filling import Filling
from tests.table import Table, by

pytestmark = pytest.mark.django_db


def test_an_encounter_divided_among_four_brings_a_new_level_and_undo_takes_it_back():
    table = Table(packs.rules_with(["fifth-edition"]))
    table.seat("Priya", "Tomas")
    players = table.campaign.players.filter(role="player")
    heroes = {each.name: table.character(each, f"{each}'s hero") for each in players}
    hero, gm, mara = heroes["Mara"], table.client(table.gm), table.client(table.mara)
    table.give(hero, 2500, "xp")

    Filling(gm, table.url("divide-award", table.currency("xp"))).save(points=1100)

    assert sorted(table.balance(each, "xp") for each in heroes.values()) == [275, 275, 275, 2775]
    division = table.campaign.events.latest("number")
    assert division.summary.endswith("Mara's hero is now level 4")
    assert "hero has reached level 4" in mara.get(table.url("home")).text
    for route in ("home", "party"):
        assert "<b>Level 4</b> · 3,725 to go" in mara.get(table.url(route)).text

    table.undo(division)
    home = mara.get(table.url("home")).text
    assert "<b>Level 3</b> · 200 to go" in home
    assert "level 4" not in home


def test_the_toast_names_each_new_level_of_several_awards():
    table = playing(luck(level_step=10))
    gm, url = table.client(table.gm), table.url("give-award", table.currency("luck"))
    sent = {"holders": [table.mara.pk, table.jun.pk], "amount": 25}
    toast = gm.post(url, sent, headers={"HX-Request": "true"}).text
    assert "Mara is now level 3" in toast
    assert "Jun is now level 3" in toast


def test_what_a_cap_takes_brings_no_level():
    table = playing(luck(level_step=10, cap=9))
    (event,) = divisions.divide_award(by(table.gm), table.currency("luck"), points=40).events
    assert "level" not in event.summary


def test_a_level_is_news_for_a_week():
    table = playing(luck(level_step=10))
    table.give(table.mara, 10, "luck")
    reached = table.mara, table.currency("luck"), table.currency("luck").rule.level(10)
    assert levels.is_new(*reached, timezone.now() + timedelta(days=6))
    assert not levels.is_new(*reached, timezone.now() + timedelta(days=8))


def test_a_level_that_was_brought_along_is_no_news():
    table = playing(luck(level_step=10))
    awards.set_opening_balances(by(table.gm), table.currency("luck"), {table.mara: 10})
    home = table.client(table.mara).get(table.url("home")).text
    assert "<b>Level 2</b>" in home
    assert "has reached" not in home
