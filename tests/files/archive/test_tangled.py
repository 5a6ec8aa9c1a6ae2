"""Campaigns in which one system's history was taken back from under another's."""

import pytest

from campaigns.actions import sessions
from campaigns.actions.corrections import RestsOn
from campaigns.systems.combat.actions import encounters, initiative
from campaigns.systems.fate_deck.queries.piles import Piles
from campaigns.systems.pool.actions import tokens
from campaigns.systems.stories.actions import chapters
from tests.files.archive.portrait import copy_of, portrait
from tests.heroes import Hero
from tests.systems.fate_deck import cards
from tests.table import by


def assert_shows_and_comes_back_equal(table):
    client = table.client(table.gm)
    for page in ("home", "table", "party", "history", "sessions"):
        assert client.get(table.url(page)).status_code == 200
    assert portrait(copy_of(table.campaign)) == portrait(table.campaign)


def test_a_character_whose_making_is_undone_takes_its_exp_along(table):
    night = table.start()
    ysolde = Hero(table.mara).character
    table.post(night, {(table.mara, "circled-check"): 1})
    table.undo(table.campaign.events.get(action="character.create"), "rests_on")

    assert not table.mara.characters.in_play().exists()
    assert table.balance(ysolde, "exp") == 0
    assert_shows_and_comes_back_equal(table)


def test_a_special_character_who_has_played_is_retired_with_its_purchase(table):
    making = cards.with_ten_cards(table)
    isaure = cards.finish(table, making)
    table.post(table.start(), {(table.mara, "check"): 2})
    with pytest.raises(RestsOn, match="Later events rest on this"):
        table.undo(making.purchase)
    table.undo(making.purchase, "rests_on")

    assert not table.mara.characters.in_play().exists()
    assert (table.balance(table.mara), table.balance(isaure, "exp")) == (55, 0)
    assert_shows_and_comes_back_equal(table)


def test_a_cancelled_session_hands_on_neither_cards_nor_combat(table):
    deck, ysolde = cards.use(table, red=3), Hero(table.mara).character
    night = table.start()
    cards.play(table, cards.draw(table))
    cards.draw(table)
    encounters.start_combat(by(table.gm))
    initiative.roll_initiative(by(table.mara), ysolde, face=12)
    (opening,) = tokens.roll_opening(by(table.mara), table.mara, face=2).events
    with pytest.raises(sessions.SessionInUse, match="Rolled 2 for the pool"):
        sessions.cancel_session(by(table.gm), night)
    table.undo(opening)
    sessions.cancel_session(by(table.gm), night)

    assert table.start().number == 1
    assert Piles.of(deck) == Piles(held=set(), played=set())
    with pytest.raises(initiative.NoCombat):
        initiative.roll_initiative(by(table.mara), ysolde, face=12)
    assert_shows_and_comes_back_equal(table)


def test_story_awards_that_wait_for_a_gm_can_be_approved_in_the_copy(table, tale):
    story = tale.open(table.mara, table.mara, [tale.ysolde.character], "Her own")
    tale.award(table.mara, story.chapters.get(), ending="chapter")
    copy = copy_of(table.campaign)
    chapters.approve_awards(by(copy.players.get(role="owner")), copy.proposals.get())
    assert table.balance(copy.players.get(name="Mara"), "fortune") > 0
