"""EXP and levels. The marks that earn EXP are currency data."""

from dataclasses import dataclass

from rules import pyramid

CHECK = "check"
LEVEL_STEP = 1000


@dataclass(frozen=True)
class Progress:
    level: int
    next_at: int
    to_go: int
    percent: int


def for_level(level: int) -> int:
    return LEVEL_STEP * pyramid.points_for(level - 1)


def level(experience: int) -> int:
    """Notches can take EXP below zero, which is still level 1."""
    return pyramid.height(experience // LEVEL_STEP) + 1


def progress(experience: int) -> Progress:
    reached = level(experience)
    start, end = for_level(reached), for_level(reached + 1)
    percent = 100 * max(0, experience - start) // (end - start)
    return Progress(level=reached, next_at=end, to_go=end - experience, percent=percent)
