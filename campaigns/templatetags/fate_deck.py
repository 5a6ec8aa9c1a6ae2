from django import template

from campaigns.models import Session
from campaigns.queries import fate_deck as queries
from rules import fate_deck
from rules.fate_deck import Colour, Favours

register = template.Library()
register.filter(queries.hand)

SYMBOLS = {
    Colour.WHITE: "sun",
    Colour.GREEN: "leaf",
    Colour.GOLD: "crown",
    Colour.BLACK: "moon",
    Colour.RED: "flame",
    Colour.BLUE: "droplet",
    Colour.ARTIFACT: "cog",
    Colour.LAND: "mountain",
    Colour.COLOURLESS: "diamond",
}


@register.filter
def symbol(colour: Colour) -> str:
    return SYMBOLS[colour]


@register.simple_tag
def sides() -> list[Favours]:
    return list(Favours)


@register.simple_tag
def payout(session: Session) -> dict[str, object]:
    """Who is paid for unused cards, and how much for each card."""
    mark = queries.payout_mark(session.campaign)
    present = queries.present_at_the_end(session)
    return {
        "each": fate_deck.payout(1) * mark.low if mark else 0,
        "characters": [row.character for row in present if row.character],
        "without": [row.player for row in present if not row.character],
    }
