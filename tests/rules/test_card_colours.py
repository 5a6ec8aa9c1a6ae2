import pytest

from rules.card_colours import judge
from rules.fate_deck import Colour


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
