"""Keeps the table pool moving: prompts for the GM, and the players' hour clock."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from rules.errors import Refusal
from rules.rulings import Rulings

GRACE = timedelta(minutes=15)
ROLLS_TO_SPEND = 3

_MINUTE = timedelta(minutes=1)


class Stage(StrEnum):
    OFF = "off"
    COUNTING = "counting"
    DUE = "due"
    OVERDUE = "overdue"


@dataclass(frozen=True)
class Clock:
    stage: Stage
    minutes: int
    due_in: int
    percent: int


class MustSpend(Refusal):
    code = "must_spend"

    def __init__(self) -> None:
        super().__init__("Two rolls have passed, so this one must spend Fortune.")


def prompts_in_combat(roll: int, rulings: Rulings) -> bool:
    """Whether this NPC roll, counted from 1 at the start of the combat, calls for Calamity."""
    place = (roll - 1) % rulings.combat_prompts[-1] + 1
    return rulings.gm_prompts and roll > 0 and place in rulings.combat_prompts


def prompts_outside_combat(roll: int, rulings: Rulings) -> bool:
    return rulings.gm_prompts and roll > 0 and roll % rulings.other_prompt_every == 0


def running_time(
    since: datetime, now: datetime, stops: Iterable[tuple[datetime, datetime | None]] = ()
) -> timedelta:
    """The time since the session began or Fortune was last spent, less the clock's stops.

    A stop is a break or a spell with no Fortune. Stops may overlap; one with no end goes on.
    """
    run, counted_to = timedelta(), since
    for start, end in sorted((start, end or now) for start, end in stops):
        run += max(timedelta(), min(start, now) - counted_to)
        counted_to = max(counted_to, min(start, now), end)
    return run + max(timedelta(), now - counted_to)


def clock(run: timedelta, rulings: Rulings) -> Clock:
    """Fortune is due at the hour. Once it is overdue, the GM should spend a Calamity."""
    minutes, limit = run // _MINUTE, rulings.hoarding_minutes
    if not limit:
        return Clock(Stage.OFF, minutes, due_in=0, percent=0)
    if minutes < limit:
        return Clock(Stage.COUNTING, minutes, limit - minutes, 100 * minutes // limit)
    stage = Stage.OVERDUE if run >= limit * _MINUTE + GRACE else Stage.DUE
    return Clock(stage, minutes, due_in=0, percent=100)


def rolls_left(passes: int) -> int:
    """The players' rolls, this one included, on one of which they must spend Fortune."""
    return ROLLS_TO_SPEND - passes


def check_pass(passes: int) -> None:
    if rolls_left(passes) <= 1:
        raise MustSpend
