"""All of a campaign's history, added up. An undo counts against the event that it undid."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, F, QuerySet, Sum
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThan, IsNull

from campaigns.models import Campaign, Entry, Event
from campaigns.queries import blocks
from campaigns.queries.blocks import Block


class EntryGroup(NamedTuple):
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
    points: Counter[EntryGroup] = field(default_factory=Counter)
    times: Counter[Deed] = field(default_factory=Counter)


def of(campaign: Campaign) -> Sums:
    full, growing = blocks.of(campaign)
    total = _sums_of(growing)
    for kept in map(_kept_sums_of, full):
        total.points.update(kept.points)
        total.times.update(kept.times)
    return total


@lru_cache(blocks.MOST_KEPT)
def _kept_sums_of(block: Block) -> Sums:
    return _sums_of(block)


def _sums_of(block: Block) -> Sums:
    sums = Sums()
    # Rows repeat the same few values, and one copy of each is all that need be kept.
    seen: dict[Any, Any] = {}
    for *move, is_positive, is_undo, points in _moves(block):
        shared = (seen.setdefault(each, each) for each in move)
        sums.points[EntryGroup._make([*shared, is_positive != is_undo])] += points
    for *deed, is_undo, times in _deeds(block):
        shared = (seen.setdefault(each, each) for each in deed)
        sums.times[Deed._make(shared)] += -times if is_undo else times
    return sums


def _moves(block: Block) -> QuerySet[Entry, tuple[Any, ...]]:
    entries = Entry.objects.filter(
        event__campaign=block.campaign, event__number__range=block.numbers
    )
    return entries.values_list(
        "account",
        "event__session",
        Coalesce("event__reverses__day", "event__day"),
        Coalesce("event__reverses__action", "event__action"),
        GreaterThan(F("amount"), 0),
        IsNull(F("event__reverses"), False),
    ).annotate(points=Sum("amount"))


def _deeds(block: Block) -> QuerySet[Event, tuple[Any, ...]]:
    return block.events.values_list(
        Coalesce("reverses__action", "action"),
        "player",
        "character",
        "currency",
        Coalesce("reverses__option", "option"),
        "is_private",
        IsNull(F("reverses"), False),
    ).annotate(times=Count("pk"))
