from collections import Counter
from random import Random

import pytest

from rules import fate_deck
from rules.fate_deck import Colour, Favours, judge
from rules.rulings import Rulings


@pytest.mark.parametrize(
    ("cost", "type_line", "colour"),
    [
        ("{B}{R}", "Creature", Colour.GOLD),
        ("{2}{U}", "Artifact Creature — Golem", Colour.ARTIFACT),
        ("", "Basic Land — Forest", Colour.LAND),
        ("{UR}", "Instant", Colour.GOLD),
        ("{U/R}", "Instant", Colour.GOLD),
        ("{WP}", "Instant", Colour.WHITE),
        ("{W/P}", "Instant", Colour.WHITE),
        ("{2/G}{X}", "Sorcery", Colour.GREEN),
        ("2bb", "creature", Colour.BLACK),
        ("{10}{C}", "Creature", Colour.COLOURLESS),
        ("{1}{U} // {R}", "Creature // Land", Colour.BLUE),
        ("{3}", None, Colour.COLOURLESS),
        ("{R}", None, None),
        ("", "Creature", None),
        ("cheap", "Creature", None),
    ],
)
def test_a_card_is_judged_by_the_cost_and_type_of_its_front_face(cost, type_line, colour):
    assert judge(mana_cost=cost, type_line=type_line) == colour


@pytest.mark.parametrize(
    ("colours", "colour"),
    [
        ("R", Colour.RED),
        ("U, R", Colour.GOLD),
        ("Blue", Colour.BLUE),
        ("Black Red", Colour.GOLD),
        ("Colorless", Colour.COLOURLESS),
        ("purple", None),
    ],
)
def test_colours_can_be_letters_or_words(colours, colour):
    assert judge(colours=colours, type_line="Creature") == colour


def test_a_front_cost_outranks_colours_that_cover_both_faces():
    assert judge(mana_cost="{U} // {R}", colours="UR", type_line="Instant") == Colour.BLUE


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
