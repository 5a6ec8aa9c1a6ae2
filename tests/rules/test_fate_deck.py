from collections import Counter
from random import Random

import pytest

from rules import fate_deck
from rules.fate_deck import Colour, Favours
from rules.rulings import Rulings


def test_each_colour_favours_its_side():
    assert {side: {c for c in Colour if c.favours == side} for side in Favours} == {
        Favours.PLAYERS: {"green", "white", "gold"},
        Favours.GM: {"black", "red", "blue"},
        Favours.NEITHER: {"artifact", "land", "colourless"},
    }


def test_three_unused_cards_pay_six_checks():
    assert fate_deck.payout(3) == 6


def test_the_gm_can_be_ruled_to_draw_as_well():
    assert fate_deck.cards_per_natural_1(Rulings()) == 1
    assert fate_deck.cards_per_natural_1(Rulings(gm_also_draws=True)) == 2


def test_drawing_the_whole_deck_gives_each_copy_once():
    deck = Counter(Forest=3, Bolt=2, Gone=0)
    assert Counter(fate_deck.draw(deck, Random(1), 5)) == deck


@pytest.mark.parametrize("deck", [{}, {"Forest": 0}])
def test_an_empty_deck_is_refused(deck):
    with pytest.raises(fate_deck.EmptyDeck):
        fate_deck.draw(deck, Random(1))
