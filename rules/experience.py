"""EXP and levels. The marks that earn EXP are currency data."""

from rules import pyramid
from rules.levels import Level

CHECK = "check"
LEVEL_STEP = 1000


def for_level(level: int) -> int:
    return LEVEL_STEP * pyramid.points_for(level - 1)


def level(experience: int) -> int:
    """Notches can take EXP below zero, which is still level 1."""
    return pyramid.height(experience // LEVEL_STEP) + 1


def progress(experience: int, *, at_least: int = 1) -> Level:
    """`at_least` is the level that the character was made at."""
    reached = max(at_least, level(experience))
    return Level(reached, for_level(reached), for_level(reached + 1), experience)


def percent(experience: int) -> int:
    """How far it has come from its level to the next."""
    reached = level(experience)
    start, end = for_level(reached), for_level(reached + 1)
    return 100 * max(0, experience - start) // (end - start)
