"""When a group next plays. Days and times are those on the table's own wall clock."""

from datetime import date, timedelta
from enum import StrEnum


class Repeats(StrEnum):
    ONCE = "once"
    WEEKLY = "weekly"
    EVERY_2_WEEKS = "every-2-weeks"
    EVERY_3_WEEKS = "every-3-weeks"
    EVERY_4_WEEKS = "every-4-weeks"

    @property
    def weeks(self) -> int:
        return list(Repeats).index(self)

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


def next_day(first: date, repeats: Repeats, since: date) -> date | None:
    """The first game on or after `since`. None once a single game has gone by."""
    if first >= since:
        return first
    if repeats is Repeats.ONCE:
        return None
    return since + (first - since) % timedelta(weeks=repeats.weeks)
