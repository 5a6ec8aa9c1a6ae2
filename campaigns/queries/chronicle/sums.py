"""All of a campaign's history, added up. An undo counts against the event that it undid.

Grouping 100,000 entries takes longer than a page may. But history is never edited, so the sums
of each full block of events are kept in memory, and only the newest events are read again.
They must hold nothing that can change, such as a name or a session's date.
"""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.functions import Coalesce

from campaigns.models import Campaign, Entry, Event

BLOCK = 2000
BLOCKS_KEPT = 256


class Move(NamedTuple):
    """What some entries have in common."""

    account: UUID
    session: UUID | None
    day: date
    action: str
    is_gain: bool


class Deed(NamedTuple):
    """What some events have in common."""

    action: str
    player: UUID | None
    character: UUID | None
    currency: UUID | None
    option: UUID | None
    is_private: bool


@dataclass(frozen=True)
class Sums:
    points: Counter[Move] = field(default_factory=Counter)
    times: Counter[Deed] = field(default_factory=Counter)


def of(campaign: Campaign) -> Sums:
    ends = Event.objects.filter(
        campaign=campaign, number__in=range(BLOCK, campaign.last_event + 1, BLOCK)
    )
    total, done = Sums(), 0
    blocks = []
    for number, pk in ends.order_by("number").values_list("number", "pk"):
        blocks.append(_full_block(campaign.pk, done, number, pk))
        done = number
    for block in (*blocks, _between(campaign.pk, done, campaign.last_event)):
        total.points.update(block.points)
        total.times.update(block.times)
    return total


@lru_cache(BLOCKS_KEPT)
def _full_block(campaign: UUID, after: int, last: int, last_id: UUID) -> Sums:
    """`last_id` tells this block from the one of the same numbers before a backup was restored."""
    return _between(campaign, after, last)


def _between(campaign: UUID, after: int, last: int) -> Sums:
    sums = Sums()
    # Rows repeat the same few values, and one copy of each is all that need be kept.
    seen: dict[Any, Any] = {}
    for *move, is_positive, is_undo, points in _moves(campaign, after, last):
        shared = (seen.setdefault(each, each) for each in move)
        sums.points[Move._make([*shared, is_positive != is_undo])] += points
    for *deed, is_undo, times in _deeds(campaign, after, last):
        shared = (seen.setdefault(each, each) for each in deed)
        sums.times[Deed._make(shared)] += -times if is_undo else times
    return sums


def _moves(campaign: UUID, after: int, last: int) -> QuerySet[Entry, tuple[Any, ...]]:
    entries = Entry.objects.filter(event__campaign=campaign, event__number__range=(after + 1, last))
    return entries.values_list(
        "account",
        "event__session",
        Coalesce("event__reverses__day", "event__day"),
        Coalesce("event__reverses__action", "event__action"),
        Q(amount__gt=0),
        Q(event__reverses__isnull=False),
    ).annotate(points=Sum("amount"))


def _deeds(campaign: UUID, after: int, last: int) -> QuerySet[Event, tuple[Any, ...]]:
    events = Event.objects.filter(campaign=campaign, number__range=(after + 1, last))
    return events.values_list(
        Coalesce("reverses__action", "action"),
        "player",
        "character",
        "currency",
        Coalesce("reverses__option", "option"),
        "is_private",
        Q(reverses__isnull=False),
    ).annotate(times=Count("pk"))
