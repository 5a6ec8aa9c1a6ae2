"""Ways in to the demo's seats."""

from django.db import transaction

from campaigns.actions import accounts, links, tokens
from campaigns.models import Campaign, Player


@transaction.atomic
def sign_ins(campaign: Campaign) -> list[dict[str, str]]:
    """The GM first. Each seat gets an account, so that one browser can try one after another."""
    seats = campaign.players.seated().filter(is_guest=False)
    return [_sign_in(seat) for seat in sorted(seats, key=lambda seat: not seat.is_gm)]


def _sign_in(seat: Player) -> dict[str, str]:
    if seat.person is None:
        seat.person = accounts.create_person(seat.name)
        seat.save(update_fields=["person"])
    link = links.device_link(seat.person, links.SEAT_LINK_LASTS)
    return {
        "name": seat.name,
        "role": "gm" if seat.is_gm else "player",
        "sign_in": link.path,
        "api_token": tokens.issue(seat, "Demo"),
    }
