"""Making single-use links. Using one is in `joining`."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.actions import access
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import lock
from campaigns.models import Link, Person, Player
from campaigns.queries.links import fresh_links, unclaimed_seats
from rules.errors import Refusal

HOST_LINK_LASTS = timedelta(days=1)
DEVICE_LINK_LASTS = timedelta(minutes=30)
SEAT_LINK_LASTS = timedelta(days=14)
DEVICE_LINKS_AN_HOUR = 20


def host_link() -> Link | None:
    """The link that creates the host's account, or None once there is one."""
    if Person.objects.hosts().exists():
        return None
    return Link.objects.create(kind=Link.Kind.HOST, expires_at=timezone.now() + HOST_LINK_LASTS)


def require_room(person: Person) -> None:
    """For a device link that a page asks for. The host's command always gets one."""
    an_hour_ago = timezone.now() - timedelta(hours=1)
    recent = person.links.filter(kind=Link.Kind.DEVICE, expires_at__gt=an_hour_ago)
    if recent.count() >= DEVICE_LINKS_AN_HOUR:
        raise Refusal(
            f"An account can make {DEVICE_LINKS_AN_HOUR} links for other devices in an hour. "
            "Use the latest, or make a new one later."
        )


@transaction.atomic
def device_link(person: Person, lasts: timedelta = DEVICE_LINK_LASTS) -> Link:
    """Signs one more browser in to the account. It replaces any such link not yet used."""
    person.links.end()
    return person.links.create(kind=Link.Kind.DEVICE, expires_at=timezone.now() + lasts)


@transaction.atomic
def seat_links(ask: Ask) -> list[Link]:
    """A link for each unclaimed seat that the asker could reissue, by name.

    It makes those that are missing or old. A page that only shows them reads `fresh_links`.
    """
    campaign = lock(ask.campaign)
    access.gm(ask)
    waiting = unclaimed_seats(campaign, ask.player)
    held = fresh_links(waiting)
    expiry = timezone.now() + SEAT_LINK_LASTS
    made = {
        seat: Link(kind=Link.Kind.SEAT, player=seat, expires_at=expiry)
        for seat in waiting
        if seat not in held
    }
    Link.objects.bulk_create(made.values())
    held |= made
    return [held[seat] for seat in waiting]


def seat_link(ask: Ask, seat: Player) -> Link | None:
    return next((link for link in seat_links(ask) if link.player_id == seat.pk), None)
