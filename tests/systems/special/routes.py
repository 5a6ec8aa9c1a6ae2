from campaigns.systems.special import queries as special
from tests.routes.rule import GMS, MEMBERS, SELF, Rule
from tests.systems.fate_deck import cards


def own_special(table):
    return [cards.buy_special(table)]


RULES = {
    "special": Rule(MEMBERS, own_special),
    "special-level": Rule(SELF, own_special),
    "special-card": Rule(SELF, own_special),
    "special-draw": Rule(SELF, own_special),
    "special-adjust": Rule(GMS, own_special),
    "special-finish": Rule(SELF, own_special),
    "special-note": Rule(SELF, lambda table: special.cards(cards.with_ten_cards(table))[:1]),
}
