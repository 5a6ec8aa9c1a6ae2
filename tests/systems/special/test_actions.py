from functools import partial

import pytest

from campaigns.actions import corrections, spending
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import SwitchedOff
from campaigns.systems.fate_deck.actions.draws import RealCard
from campaigns.systems.fate_deck.queries.piles import unused_count
from campaigns.systems.special import actions as special
from campaigns.systems.special import queries
from campaigns.systems.special.actions import OutOfTurn
from rules.currency import EXPERIENCE
from rules.errors import NotAllowed, OutOfRange
from rules.fate_deck import Colour, EmptyDeck
from rules.systems import System
from tests.racing import race, winners
from tests.systems.fate_deck import cards
from tests.table import by

RED = RealCard(Colour.RED)


@pytest.mark.parametrize(("die", "exp"), [(1, 1000), (2, 3000), (3, 3000), (4, 6000)])
def test_the_character_starts_with_the_exp_for_half_its_level(table, die, exp):
    character = cards.finish(table, cards.with_ten_cards(table, die))
    assert (character.starting_level, table.balance(character, EXPERIENCE)) == (die + 4, exp)
    assert [card.colour for card in queries.cards(character.special)] == cards.TEN
    assert not queries.unfinished(table.campaign)


def test_half_a_level_rounds_up_under_the_setting(table):
    table.rule(half_level_rounds_up=True)
    assert table.balance(cards.finish(table, cards.with_ten_cards(table)), EXPERIENCE) == 6000


def test_it_begins_only_once_the_gm_approves(table):
    table.give(table.mara, 50)
    table.spend(table.mara, "special-character")
    assert not table.campaign.specials.exists()
    spending.approve(by(table.gm), table.campaign.proposals.get())
    assert queries.unfinished(table.campaign).get().player == table.mara


def test_it_cannot_be_bought_where_the_system_is_off(table):
    table.use(System.PLAYER_POINTS)
    with pytest.raises(SwitchedOff):
        cards.buy_special(table)
    assert table.balance(table.mara) == 50


def test_the_steps_come_in_order_and_once(table):
    making, ask = cards.buy_special(table), partial(by, table.mara)
    with pytest.raises(OutOfTurn, match="level first"):
        special.add_real_card(ask(), making, position=1, card=RED)
    special.roll_level(ask(), making, 2)
    with pytest.raises(AlreadyDone):
        special.roll_level(ask(), making, 4)
    special.add_real_card(ask(), making, position=1, card=RED)
    with pytest.raises(OutOfTurn, match="Card 2 is next"):
        special.add_real_card(ask(), making, position=1, card=RED)
    with pytest.raises(OutOfTurn, match="all 10"):
        special.finish(ask(), making, name="Isaure", level=6)
    with pytest.raises(NotAllowed):
        special.add_real_card(by(table.jun), making, position=2, card=RED)


def test_the_apps_ten_go_back_in_the_deck_never_pay_and_are_never_redrawn(table):
    deck, session = cards.use(table, black=3, green=7, red=1), table.start()
    held = cards.draw(table)
    making = cards.buy_special(table)
    special.roll_level(by(table.mara), making)
    (event,) = special.draw_cards(by(table.mara), making).events

    colours = [held.colour, *(card.colour for card in queries.cards(making))]
    assert sorted(colours) == ["black"] * 3 + ["green"] * 7 + ["red"]
    assert (cards.held_and_played(deck), unused_count(session)) == ((1, 0), 1)
    with pytest.raises(AlreadyDone):
        special.draw_cards(by(table.mara), making)
    with pytest.raises(NotAllowed):
        corrections.undo_event(by(table.mara), event)
    with pytest.raises(OutOfTurn, match="only its note"):
        special.annotate_card(by(table.mara), queries.cards(making)[0], note="", face=RED)


def test_a_deck_of_nine_is_too_small(table):
    cards.use(table, red=9)
    making = cards.buy_special(table)
    special.roll_level(by(table.mara), making)
    with pytest.raises(EmptyDeck, match="9 left, 10 to draw"):
        special.draw_cards(by(table.mara), making)


def test_only_the_gm_adjusts_the_final_level_and_the_player_sees_it_first(table):
    making = cards.with_ten_cards(table)
    with pytest.raises(NotAllowed):
        special.adjust_level(by(table.mara), making, 10)
    with pytest.raises(OutOfRange):
        special.adjust_level(by(table.gm), making, 41)
    special.adjust_level(by(table.gm), making, 10)
    with pytest.raises(OutOfTurn, match="now 10"):
        special.finish(by(table.mara), making, name="Isaure", level=7)
    assert table.balance(cards.finish(table, making), EXPERIENCE) == 10_000


def test_a_real_card_can_be_noted_and_corrected_and_that_undone(table):
    card = queries.cards(cards.with_ten_cards(table))[0]
    (event,) = special.annotate_card(by(table.mara), card, note="A temper", face=RED).events
    card.refresh_from_db()
    assert (card.note, card.colour) == ("A temper", "red")
    table.undo(event)
    card.refresh_from_db()
    assert (card.note, card.colour) == ("", "black")


def test_one_undo_of_the_purchase_takes_back_everything_that_rests_on_it(table):
    making = cards.with_ten_cards(table)
    special.annotate_card(by(table.mara), queries.cards(making)[0], note="A curse")
    special.adjust_level(by(table.gm), making, 8)
    character = cards.finish(table, making)

    table.undo(making.purchase, "rests_on")
    character.refresh_from_db()
    assert character.retired_at
    assert (table.balance(table.mara), table.balance(character, EXPERIENCE)) == (50, 0)
    assert (queries.cards(making), list(queries.unfinished(table.campaign))) == ([], [])
    with pytest.raises(OutOfTurn, match="undone"):
        special.roll_level(by(table.mara), making)


def test_undoing_the_last_step_alone_lets_it_be_finished_again(table):
    making = cards.with_ten_cards(table)
    first = cards.finish(table, making)
    table.undo(first.events.get())
    assert cards.finish(table, making).special == making


def test_two_tabs_finishing_at_once_make_one_character(committed_db, table):
    making = cards.with_ten_cards(table)
    tabs = [partial(special.finish, by(table.mara), making, name=name, level=7) for name in "AB"]
    assert len(winners(race(*tabs))) == table.mara.characters.count() == 1
