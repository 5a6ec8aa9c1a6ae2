from rules.fate_deck import Colour
from tests.routes.rule import GMS, MEMBERS, ONLY_A_GM, ONLY_ITS_GM, SELF, Rule
from tests.systems.fate_deck import cards


def a_preview(table):
    """Its colours are all known, so a look-up has nothing to ask."""
    return [cards.preview(table, ("Forest", 1, Colour.LAND))]


RULES = {
    "natural-1": Rule(SELF, lambda table: [table.mara], because=ONLY_A_GM),
    "real-cards": Rule(SELF, lambda table: [table.mara], because=ONLY_A_GM),
    "drawn": Rule(MEMBERS, lambda table: [cards.tap(table).event.batch]),
    "play-card": Rule(GMS, lambda table: [cards.tap(table)], because=ONLY_ITS_GM),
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
}
