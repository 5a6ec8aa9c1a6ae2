from dataclasses import replace

import pytest

from campaigns.actions import characters, house_rules, seats
from campaigns.actions.campaigns import create_campaign
from campaigns.actions.corrections import undo_event
from rules import packs
from rules.currency import HeldBy
from tests.economies.tables import luck, playing, shared, with_characters
from tests.table import by

pytestmark = pytest.mark.django_db


def test_each_new_seat_starts_once_and_a_gms_only_when_they_come_to_play():
    table = playing(luck(start=2))
    table.give(table.mara, -2, "luck")
    assert table.balance(table.gm, "luck") == 0
    table.start(table.gm, table.mara, gm=table.jun)
    assert [table.balance(each, "luck") for each in (table.gm, table.mara, table.jun)] == [2, 0, 2]


def test_a_characters_start_goes_with_its_making_unasked_and_comes_back_with_it():
    table = playing(luck(start=2, held_by=HeldBy.CHARACTER))
    making = characters.create_character(by(table.mara), table.mara, name="Ysolde").events[0]
    hero = table.campaign.characters.get()
    assert table.balance(hero, "luck") == 2
    undo_event(by(table.mara), making)
    assert table.balance(hero, "luck") == 0
    characters.reinstate_character(by(table.mara), hero)
    assert table.balance(hero, "luck") == 2


def test_a_start_that_the_gm_undid_is_not_paid_again():
    table = playing(luck(start=2, held_by=HeldBy.CHARACTER))
    (hero,) = with_characters(table, "luck", [table.mara])
    table.undo(hero.events.get(action="starting"))
    characters.retire_character(by(table.mara), hero)
    characters.reinstate_character(by(table.mara), hero)
    table.start()
    assert table.balance(hero, "luck") == 0


def test_a_new_currency_starts_those_already_there_and_its_undo_takes_that_back():
    table = playing()
    added = house_rules.add_currency(by(table.gm), luck(start=3)).events[0]
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == [3, 3]
    table.undo(added)
    assert table.balance(table.mara, "luck") == 0


def test_a_start_that_is_set_later_reaches_only_those_who_never_had_any():
    table = playing(luck())
    table.give(table.mara, 1, "luck")
    currency = table.currency("luck")
    for start in (2, 5):
        house_rules.edit_line(by(table.gm), currency, rule=replace(currency.rule, start=start))
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == [1, 2]


def test_the_party_starts_as_the_campaign_is_made():
    assert shared(playing(luck(start=100, held_by=HeldBy.PARTY)), "luck") == 100


def test_a_start_for_each_player_waits_until_there_is_anyone_to_count():
    campaign = create_campaign("Ashes", packs.rules_with(["hope-and-fear"]), owner="Rowan")
    gm = campaign.players.get()
    assert not campaign.accounts.exists()
    seats.add_players(by(gm), ["Ada", "Bo", "Cy"])
    seats.add_players(by(gm), ["Di"])
    assert campaign.accounts.get(currency__slug="fear").balance == 3
