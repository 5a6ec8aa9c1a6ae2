from functools import partial

import pytest

from campaigns.actions import attendance, corrections, sessions, sheets
from campaigns.actions.guards import NoSession
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import SwitchedOff
from campaigns.queries.sheets import for_session
from campaigns.systems.fate_deck.actions import decks, draws
from campaigns.systems.fate_deck.actions.draws import NoDeck, RealCard
from campaigns.systems.fate_deck.queries.piles import hand, payout_lines, unused_count
from rules.currency import EXPERIENCE
from rules.errors import BadInput, NotAllowed, OutOfRange
from rules.fate_deck import Colour, EmptyDeck
from rules.systems import System
from tests.racing import race, winners
from tests.systems.fate_deck import cards
from tests.table import by

RED = [RealCard(Colour.RED)]


def test_a_real_card_needs_no_set_up_and_lies_before_the_gm_until_played(table):
    session = table.start()
    drawn = cards.tap(table, Colour.RED, "  Lightning\tBolt ")
    assert hand(session) == [drawn]
    assert (drawn.event.label, drawn.event.summary) == (
        "Natural 1: drew Lightning Bolt (red)",
        "Favours the GM",
    )

    played = cards.play(table, drawn, "The rope frays")
    assert (hand(session), played.note.text) == ([], "The rope frays")
    with pytest.raises(AlreadyDone):
        cards.play(table, drawn)

    table.undo(played)
    assert hand(session) == [drawn]


def test_a_draw_needs_a_session_the_system_and_a_deck(table):
    with pytest.raises(NoSession):
        cards.tap(table)
    table.start()
    with pytest.raises(NoDeck):
        cards.draw(table)
    table.use(System.PLAYER_POINTS)
    with pytest.raises(SwitchedOff):
        cards.tap(table)


def test_only_whoever_runs_the_session_plays_cards_or_draws_for_others(table):
    table.start(table.mara, gm=table.jun)
    with pytest.raises(NotAllowed):
        draws.draw_real_cards(by(table.mara), table.jun, RED)
    drawn = draws.draw_real_cards(by(table.jun), table.mara, RED).events[0].draw
    with pytest.raises(NotAllowed):
        draws.play_card(by(table.mara), drawn)
    assert draws.play_card(by(table.jun), drawn).events


def test_under_the_setting_the_roller_and_the_gm_draw_one_each(table):
    table.rule(gm_also_draws=True)
    cards.use(table, red=1, green=1)
    session = table.start()
    with pytest.raises(BadInput):
        cards.tap(table)
    cards.draw(table)
    assert [drawn.event.player for drawn in hand(session)] == [table.mara, table.gm]
    assert {drawn.colour for drawn in hand(session)} == {"red", "green"}


def test_a_player_may_undo_a_tap_but_not_what_the_app_drew(table):
    cards.use(table, red=1)
    table.start()
    corrections.undo_event(by(table.mara), cards.tap(table).event)
    with pytest.raises(NotAllowed, match="drew"):
        corrections.undo_event(by(table.mara), cards.draw(table).event)


def test_an_empty_deck_reshuffles_its_played_cards_but_not_the_hand(table):
    deck = cards.use(table, red=1, green=1, blue=1)
    table.start()
    first = cards.draw(table)
    cards.play(table, first)
    others = [cards.draw(table), cards.draw(table)]
    assert {drawn.colour for drawn in [first, *others]} == {"red", "green", "blue"}

    again = cards.draw(table)
    assert (again.colour, again.reshuffled) == (first.colour, True)
    assert cards.held_and_played(deck) == (3, 0)
    with pytest.raises(EmptyDeck):
        cards.draw(table)


def test_undoing_a_play_takes_back_the_later_draw_of_the_same_card(table):
    cards.use(table, red=1)
    session = table.start()
    first = cards.draw(table)
    played = cards.play(table, first)
    cards.draw(table)
    table.undo(played, "rests_on")
    assert hand(session) == [first]


@pytest.mark.parametrize(
    ("ending", "played"), [(sessions.close_session, 1), (sessions.cancel_session, 0)]
)
def test_the_hand_returns_to_the_deck_when_the_session_is_over(table, ending, played):
    deck = cards.use(table, red=5)
    session = table.start()
    cards.play(table, cards.draw(table))
    cards.draw(table)
    ending(by(table.gm), session)
    assert cards.held_and_played(deck) == (0, played)


def test_a_reopened_session_takes_its_hand_back_from_the_played_cards(table):
    deck = cards.use(table, red=1)
    first = table.start()
    cards.draw(table)
    sessions.close_session(by(table.gm), first)
    second = table.start()
    cards.play(table, cards.draw(table))
    sessions.close_session(by(table.gm), second)
    sessions.reopen_session(by(table.gm), first)
    assert cards.held_and_played(deck) == (1, 0)


def test_the_hand_outlives_a_change_of_deck(table):
    cards.use(table, red=1)
    session = table.start()
    drawn = cards.draw(table)
    decks.use_real_cards(by(table.gm))
    assert hand(session) == [drawn]


def test_draws_at_once_never_give_the_same_card(committed_db, table):
    cards.use(table, red=1, green=1, blue=1, black=1)
    table.start()
    drawn = winners(race(*[partial(cards.draw, table)] * 6))
    assert sorted(each.colour for each in drawn) == ["black", "blue", "green", "red"]
    assert len(winners(race(*[partial(cards.play, table, drawn[0])] * 3))) == 1


@pytest.fixture
def night(table):
    """Four players with a character each, and three cards in the GM's hand."""
    players = [table.mara, table.jun, *table.seat("Priya", "Zoë")]
    table.party = [table.character(player, f"{player}'s hero") for player in players]
    session = table.start(*players)
    for _ in range(3):
        cards.tap(table)
    return session


def post(table, session, unused):
    sheet = for_session(session)
    posting = {"version": sheet.version, "cells": sheet.starting_values, "unused_cards": unused}
    return sheets.post_sheet(by(table.gm), session, **posting)


def exp(table):
    return [table.balance(character, EXPERIENCE) for character in table.party]


def test_three_unused_cards_pay_four_characters_300_exp_each(table, night):
    post(table, night, unused_count(night))
    assert exp(table) == [300] * 4


def test_amending_the_sheet_amends_the_payout_and_remembers_the_count(table, night):
    post(table, night, 3)
    assert post(table, night, 3).events == post(table, night, None).events == []
    post(table, night, 1)
    assert (exp(table), unused_count(night)) == ([100] * 4, 1)
    post(table, night, 0)
    assert (exp(table), unused_count(night)) == ([0] * 4, 0)


def test_a_payout_undone_for_one_character_is_not_paid_again(table, night):
    post(table, night, 3)
    table.undo(next(line for line in payout_lines(night) if line.character == table.party[0]))
    assert post(table, night, unused_count(night)).events == []
    post(table, night, 4)
    assert exp(table) == [0, 400, 400, 400]
    post(table, night, 0)
    post(table, night, 4)
    assert exp(table) == [400] * 4


def test_a_payout_undone_whole_is_paid_again_only_if_a_count_is_typed(table, night):
    post(table, night, 3)
    for line in payout_lines(night):
        table.undo(line)
    assert post(table, night, unused_count(night)).events == []
    assert exp(table) == [0] * 4
    post(table, night, 3)
    assert exp(table) == [300] * 4


def test_the_undone_record_of_the_count_does_not_come_back(table, night):
    post(table, night, 3)
    table.undo(payout_lines(night)[0])
    assert post(table, night, unused_count(night)).events == []


def test_a_reopened_sessions_count_follows_the_cards_played_and_drawn_since(table, night):
    post(table, night, 3)
    sessions.reopen_session(by(table.gm), night)
    played = [cards.play(table, drawn) for drawn in hand(night)]
    assert unused_count(night) == 0
    table.undo(played[0])
    cards.tap(table)
    assert unused_count(night) == 2
    post(table, night, 2)
    assert (exp(table), unused_count(night)) == ([200] * 4, 2)


def test_a_count_confirmed_again_after_the_hand_moved_is_remembered(table, night):
    post(table, night, 3)
    sessions.reopen_session(by(table.gm), night)
    cards.tap(table)
    post(table, night, 3)
    assert (exp(table), unused_count(night)) == ([300] * 4, 3)


def test_undoing_the_sheet_takes_the_payout_back(table, night):
    post(table, night, 2)
    sheets.undo_sheet(by(table.gm), night)
    assert (exp(table), unused_count(night)) == ([0] * 4, 3)


def test_only_those_present_at_the_end_are_paid(table, night):
    attendance.mark(by(table.gm), night.attendances.get(player=table.jun), "left")
    post(table, night, 3)
    assert exp(table) == [300, 0, 300, 300]


@pytest.mark.parametrize("count", [-1, 101])
def test_an_impossible_count_saves_none_of_the_sheet(table, night, count):
    with pytest.raises(OutOfRange):
        post(table, night, count)
    assert table.balance(table.mara) == 0


def test_nothing_is_paid_where_exp_is_off(table, night):
    table.use(System.FATE_DECK, System.PLAYER_POINTS)
    post(table, night, 3)
    assert exp(table) == [0] * 4
