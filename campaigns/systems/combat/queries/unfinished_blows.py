"""Blows whose dialog was closed before their dice were rolled, so that they can be taken up."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from campaigns.models import Character, Event
from campaigns.systems.combat.queries.blows import BLOWS, blow_of, critical_after

# Long enough for any one night. History still leads to older ones.
LISTED_FOR = timedelta(hours=12)
MOST_LISTED = 5


@dataclass(frozen=True)
class NextRoll:
    """`route` names the page that asks for it."""

    event: Event
    route: str
    name: str


def roll_after(event: Event) -> NextRoll | None:
    """Where a line of history leads, whether or not that roll has been made. It reads no rows."""
    if event.action in BLOWS:
        return NextRoll(event, "blow", "Damage")
    return NextRoll(event, "critical", "Critical") if event.details.get("is_attack") else None


def unfinished(character: Character) -> list[NextRoll]:
    """The latest few, newest first."""
    lately = character.events.standing().filter(at__gt=timezone.now() - LISTED_FOR)
    struck = lately.filter(Q(action__in=BLOWS) | Q(details__has_key="is_attack"))
    rolls = filter(None, map(roll_after, struck.order_by("-number")[:MOST_LISTED]))
    return [roll for roll in rolls if _waits(roll.event)]


def _waits(event: Event) -> bool:
    return blow_of(event).can_roll if event.action in BLOWS else critical_after(event) is None
