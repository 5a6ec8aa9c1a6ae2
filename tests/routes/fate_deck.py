from campaigns.systems.special import queries as special
from rules.fate_deck import Colour
from tests import cards
from tests.routes.rule import GMS, MEMBERS, SELF, Rule


def a_preview(table):
    """Its colours are all known, so a look-up has nothing to ask."""
    return [cards.preview(table, ("Forest", 1, Colour.LAND))]


def own_special(table):
    return [cards.buy_special(table)]


RULES = {
    "natural-1": Rule(SELF, lambda table: [table.mara]),
    "real-cards": Rule(SELF, lambda table: [table.mara]),
    "drawn": Rule(MEMBERS, lambda table: [cards.tap(table).event.batch]),
    "play-card": Rule(GMS, lambda table: [cards.tap(table)]),
    "deck": Rule(MEMBERS),
    "deck-counts": Rule(GMS),
    "deck-list": Rule(GMS),
    "deck-encoding": Rule(GMS),
    "deck-preview": Rule(GMS),
    "discard-deck": Rule(GMS),
    "put-deck-away": Rule(GMS),
    "use-deck": Rule(GMS, a_preview),
    "look-up": Rule(GMS, a_preview),
    "card-colour": Rule(GMS, lambda table: [a_preview(table)[0].cards.get()]),
    "special": Rule(MEMBERS, own_special),
    "special-level": Rule(SELF, own_special),
    "special-card": Rule(SELF, own_special),
    "special-draw": Rule(SELF, own_special),
    "special-adjust": Rule(GMS, own_special),
    "special-finish": Rule(SELF, own_special),
    "special-note": Rule(SELF, lambda table: special.cards(cards.with_ten_cards(table))[:1]),
}
