"""Which seats wait for a link, and the links that are fit to hand out."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from campaigns.models import Campaign, Link, Player

# So that a sheet printed today lasts a week.
LEAST_LIFE_LEFT = timedelta(days=7)


def unclaimed_seats(campaign: Campaign, asker: Player | None) -> list[Player]:
    """By name, those that the asker could reissue. The host, who has no seat, could reissue any."""
    seats = (seat for seat in campaign.players.seated() if seat.awaits_link)
    return [seat for seat in seats if asker is None or asker.outranks(seat)]


def fresh_links(seats: Collection[Player]) -> dict[Player, Link]:
    """In the seats' order. A seat whose link is missing or old is left out."""
    lasting = Link.objects.open().filter(expires_at__gt=timezone.now() + LEAST_LIFE_LEFT)
    links = lasting.filter(player__in=seats).select_related("player")
    held = {link.player_id: link for link in links}
    return {seat: held[seat.pk] for seat in seats if seat.pk in held}
