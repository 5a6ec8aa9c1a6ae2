"""Making single-use links. Using one is in `joining`."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.actions import access
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import lock
from campaigns.models import Link, Person, Player

HOST_LINK_LASTS = timedelta(days=1)
DEVICE_LINK_LASTS = timedelta(minutes=30)
SEAT_LINK_LASTS = timedelta(days=14)


def host_link() -> Link | None:
    """The link that creates the host's account, or None once there is one."""
    if Person.objects.hosts().exists():
        return None
    return Link.objects.create(kind=Link.Kind.HOST, expires_at=timezone.now() + HOST_LINK_LASTS)


@transaction.atomic
def device_link(person: Person, lasts: timedelta = DEVICE_LINK_LASTS) -> Link:
    """Signs one more browser in to the account. It replaces any such link not yet used."""
    person.links.end()
    return person.links.create(kind=Link.Kind.DEVICE, expires_at=timezone.now() + lasts)


@transaction.atomic
def seat_links(ask: Ask) -> list[Link]:
    """A link for each unclaimed seat that the asker could reissue, by name.

    One past half its life is followed by a new one, so a sheet printed today lasts a week.
    """
    seats = list(lock(ask.campaign).players.seated())
    access.gm(ask)
    if ask.player:
        seats = [seat for seat in seats if ask.player.outranks(seat)]
    waiting = [seat for seat in seats if seat.awaits_link]
    now = timezone.now()
    fresh = Link.objects.open().filter(player__in=waiting, expires_at__gt=now + SEAT_LINK_LASTS / 2)
    held = {link.player_id: link for link in fresh.select_related("player")}
    made = Link.objects.bulk_create(
        Link(kind=Link.Kind.SEAT, player=seat, expires_at=now + SEAT_LINK_LASTS)
        for seat in waiting
        if seat.pk not in held
    )
    held |= {link.player_id: link for link in made}
    return [held[seat.pk] for seat in waiting]


def seat_link(ask: Ask, seat: Player) -> Link | None:
    return next((link for link in seat_links(ask) if link.player_id == seat.pk), None)
