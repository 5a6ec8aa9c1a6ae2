"""Quick taps on one button. Each is its own event, but they show and are undone as one."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import pairwise
from operator import attrgetter

from campaigns.ledger.events import AWARD, PLAIN_SPEND, SPEND
from campaigns.models import Event

LONGEST_PAUSE = timedelta(seconds=10)

_meaning = attrgetter(
    "batch.actor_id",
    "action",
    "label",
    "currency_id",
    "player_id",
    "character_id",
    "sharedholder_id",
    "is_reversed",
)


def repeats(later: Event, earlier: Event) -> bool:
    return (
        later.action in (AWARD, SPEND, PLAIN_SPEND)
        and later.at - earlier.at <= LONGEST_PAUSE
        and _meaning(later) == _meaning(earlier)
        and not any(each.has_note or each.details or each.by_chance for each in (later, earlier))
    )


def is_run(events: Iterable[Event]) -> bool:
    newest_first = sorted(events, key=lambda event: -event.number)
    return all(repeats(later, earlier) for later, earlier in pairwise(newest_first))
