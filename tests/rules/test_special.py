import pytest

from rules import special
from rules.fate_deck import Colour
from rules.rulings import Rulings


@pytest.mark.parametrize(
    ("level", "start", "shadow", "next_at"),
    [(5, 1000, 3, 15_000), (6, 3000, 3, 21_000), (7, 3000, 4, 28_000), (8, 6000, 4, 36_000)],
)
def test_a_special_character_starts_with_the_exp_of_half_its_level(level, start, shadow, next_at):
    assert special.starting_experience(level, Rulings()) == start
    assert special.shadow_levels(level, start) == shadow
    assert special.next_level_at(level, start) == next_at


def test_half_a_level_can_round_up():
    assert special.starting_experience(5, Rulings(half_level_rounds_up=True)) == 3000


def test_shadow_levels_fall_away_before_a_new_level_comes():
    assert (special.shadow_levels(5, 6000), special.current_level(5, 6000)) == (1, 5)
    assert (special.shadow_levels(5, 15_000), special.current_level(5, 15_000)) == (0, 6)


def test_the_level_die_gives_5_to_8():
    assert [special.LEVEL_DICE.typed([face]).total for face in (1, 4)] == [5, 8]


def test_only_black_cards_are_fate():
    assert [colour for colour in Colour if special.is_fate(colour)] == [Colour.BLACK]
