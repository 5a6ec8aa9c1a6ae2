"""Moments: what they do to a balance, and when the campaign's clock brings one round."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum
from random import Random
from zoneinfo import ZoneInfo

from rules.dice import Dice, Roll

SESSION_START = "session-start"
SESSION_END = "session-end"
BUILT_IN_MOMENTS = {SESSION_START: "the start of a session", SESSION_END: "the end of a session"}

# How many missed occurrences of one moment count after the server has been off.
MOST_MISSED = 60


class Every(StrEnum):
    """What brings a moment round."""

    TAP = "tap"
    DAY = "day"
    WEEK = "week"


class Weekday(StrEnum):
    MONDAY = "monday"
    TUESDAY = "tuesday"
    WEDNESDAY = "wednesday"
    THURSDAY = "thursday"
    FRIDAY = "friday"
    SATURDAY = "saturday"
    SUNDAY = "sunday"


class Does(StrEnum):
    SET = "set"
    RAISE = "raise"
    LOWER = "lower"
    TOP_UP = "top-up"
    TRIM = "trim"


@dataclass(frozen=True, kw_only=True)
class MomentRule:
    """One of the campaign's own. `weekday` and `hour` are by its time zone."""

    slug: str
    name: str
    every: Every = Every.TAP
    weekday: Weekday = Weekday.MONDAY
    hour: int = 0
    retired: bool = False


@dataclass(frozen=True, kw_only=True)
class Step:
    """What one moment does to one currency: “at a long rest, raise by 1d4”.

    `amount` is a number or dice. With `own`, a holder's own amount takes its place.
    """

    at: str
    does: Does
    amount: int | str = 0
    per_player: bool = False
    own: bool = False

    @property
    def dice(self) -> Dice | None:
        return Dice.parse(self.amount) if isinstance(self.amount, str) else None

    def roll(self, random: Random, shown: str = "") -> Roll | None:
        return self.dice.typed_or_rolled(shown, random) if self.dice else None

    def size(self, *, roll: Roll | None = None, own: int | None = None) -> int:
        """Before any multiplying by the players."""
        if self.own and own is not None:
            return own
        return max(0, roll.total) if roll else int(self.amount)

    def shift(self, *, held: int, size: int) -> int:
        """How far it moves a balance. None of them makes a debt, or deepens one."""
        match self.does:
            case Does.SET:
                return size - held
            case Does.RAISE:
                return size
            case Does.LOWER:
                return -min(size, max(0, held))
            case Does.TOP_UP:
                return max(0, size - held)
            case Does.TRIM:
                return min(0, size - held)

    def shift_for(self, held: int, each: int, players: int) -> int:
        """`each` is its `size`."""
        return self.shift(held=held, size=each * players if self.per_player else each)

    def shift_for_latecomer(self, held: int, each: int, players: int) -> int:
        """What one more player adds, once the step is done. `players` includes them.

        Points that were spent meanwhile stay spent.
        """
        if not self.per_player or self.does == Does.TRIM:
            return 0
        if self.does == Does.TOP_UP:
            return min(each, self.shift_for(held, each, players))
        return each if self.does == Does.SET else self.shift(held=held, size=each)


def occurrences(
    moment: MomentRule, first: datetime, now: datetime, zone: ZoneInfo
) -> list[datetime]:
    """From `first` until `now`, or the latest `MOST_MISSED` of those."""
    found = []
    due = max(first, next_after(moment, now - timedelta(weeks=MOST_MISSED + 1), zone))
    while due <= now:
        found.append(due)
        due = next_after(moment, due, zone)
    return found[-MOST_MISSED:]


def next_after(moment: MomentRule, after: datetime, zone: ZoneInfo) -> datetime:
    """When a daily or weekly moment next comes. It keeps its hour across daylight saving."""
    day = after.astimezone(zone).date()
    while True:
        due = datetime.combine(day, time(moment.hour), zone).astimezone(UTC)
        is_its_day = moment.every == Every.DAY or list(Weekday)[day.weekday()] == moment.weekday
        if is_its_day and due > after:
            return due
        day += timedelta(days=1)
