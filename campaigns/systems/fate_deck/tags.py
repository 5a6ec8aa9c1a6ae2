from django import template

from campaigns.systems.fate_deck.queries import piles as queries
from campaigns.systems.fate_deck.queries import unused_cards
from rules.fate_deck import Colour, Favours

register = template.Library()
register.filter(queries.hand)
register.filter(unused_cards.payees)
register.filter(unused_cards.worth_of_a_card)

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
