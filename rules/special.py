"""Special Characters: born from ten Fate cards, with Shadow levels still to earn."""

from dataclasses import dataclass

from rules import experience
from rules.dice import Dice
from rules.errors import check_range
from rules.fate_deck import Colour
from rules.rulings import Rulings

LEVEL_DICE = Dice(1, 4, 4)
CARDS = 10
MAX_LEVEL = 40


@dataclass(frozen=True)
class Start:
    experience: int
    shadow_levels: int
    next_level_at: int


def is_fate(colour: Colour) -> bool:
    """Black cards are past events or a destiny. All others shape the character."""
    return colour == Colour.BLACK


def check_level(level: int) -> None:
    check_range("The level", level, 1, MAX_LEVEL)


def starting_experience(level: int, rulings: Rulings) -> int:
    half = (level + 1) // 2 if rulings.half_level_rounds_up else level // 2
    return experience.for_level(max(1, half))


def start(level: int, rulings: Rulings) -> Start:
    earned = starting_experience(level, rulings)
    return Start(earned, shadow_levels(level, earned), next_level_at(level, earned))


def shadow_levels(level: int, earned: int) -> int:
    """The levels that a character was made with and that its EXP has yet to reach."""
    return max(0, level - experience.level(earned))


def current_level(level: int, earned: int) -> int:
    return max(level, experience.level(earned))


def next_level_at(level: int, earned: int) -> int:
    return experience.for_level(current_level(level, earned) + 1)
