"""EXP and levels. The marks that earn EXP are currency data."""

from rules import pyramid

CHECK = "check"
LEVEL_STEP = 1000


def for_level(level: int) -> int:
    return LEVEL_STEP * pyramid.points_for(level - 1)


def level(experience: int) -> int:
    """Notches can take EXP below zero, which is still level 1."""
    return pyramid.height(experience // LEVEL_STEP) + 1


def percent(experience: int) -> int:
    """How far it has come from its level to the next."""
    reached = level(experience)
    start, end = for_level(reached), for_level(reached + 1)
    return 100 * max(0, experience - start) // (end - start)
