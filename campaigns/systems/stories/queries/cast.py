"""Who took part in a chapter, worked out from when each character was away from its story."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Q, QuerySet

from campaigns.ledger import changes
from campaigns.models import Account, Chapter, Entry, Event, Part

LONG_AGO, NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_AWAY_SINCE = ("left_at", "retired_at")


@dataclass(frozen=True)
class Absence:
    start: datetime
    end: datetime = NEVER


def took_part(chapter: Chapter) -> list[Part]:
    """Those who were in it for any time at all. Any who dropped out before its end come first."""
    cast = chapter.story.parts.select_related("character__player")
    parts = list(cast.order_by("joined_at", "character__name"))
    absences = _absences(parts, since=chapter.opened_at)
    began, ended = chapter.opened_at, chapter.closed_at or NEVER

    def is_there(part: Part, at: datetime) -> bool:
        return not any(away.start <= at < away.end for away in absences[part])

    def arrivals(part: Part) -> list[datetime]:
        return [away.end for away in absences[part] if began <= away.end <= ended]

    there = [p for p in parts if any(is_there(p, at) for at in {began, *arrivals(p)} - {NEVER})]
    last_moment = chapter.closed_at or NEVER - NEVER.resolution
    return sorted(there, key=lambda part: is_there(part, last_moment))


def _absences(parts: list[Part], since: datetime) -> dict[Part, list[Absence]]:
    """Each part's times out of the cast, retired or dead. Some that ended before `since` too."""
    deaths = Entry.objects.filter(
        account__character__in=[part.character_id for part in parts],
        account__kind=Account.Kind.DEATHS,
        event__reversal=None,
        event__reverses=None,
    )
    by_row = defaultdict(list)
    for row, absence in [*_times_dead(deaths), *_returns(parts, deaths, since)]:
        by_row[row].append(absence)
    return {
        part: [
            Absence(LONG_AGO, part.joined_at),
            *(Absence(at) for at in (part.left_at, part.character.retired_at) if at),
            *by_row[str(part.pk)],
            *by_row[str(part.character_id)],
            *by_row[str(part.character.player_id)],
        ]
        for part in parts
    }


def _times_dead(deaths: QuerySet[Entry]) -> Iterator[tuple[str, Absence]]:
    died: dict[str, datetime] = {}
    in_order = deaths.order_by("event__number")
    for pk, amount, at in in_order.values_list("account__character", "amount", "event__at"):
        if amount > 0:
            died[str(pk)] = at
        elif start := died.pop(str(pk), None):
            yield str(pk), Absence(start, at)
    yield from ((pk, Absence(start)) for pk, start in died.items())


def _returns(
    parts: list[Part], deaths: QuerySet[Entry], since: datetime
) -> Iterator[tuple[str, Absence]]:
    """A return clears the time of leaving from its row, and its event keeps that time."""
    theirs = (
        Q(character__in=[part.character_id for part in parts])
        | Q(player__in=[part.character.player_id for part in parts])
        | Q(pk__in=deaths.values("event"))
    )
    for event in Event.objects.standing().filter(theirs, at__gt=since, details__has_key="changes"):
        for change in changes.kept_in(event):
            if change.field in _AWAY_SINCE and change.after is None:
                yield change.id, Absence(datetime.fromisoformat(change.before), event.at)
