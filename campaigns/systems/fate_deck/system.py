from campaigns.ledger.kinds import declared_in
from campaigns.models import Deck
from campaigns.queries.uses import Use, became
from campaigns.registry.game_system import Feat, GameSystem, Need, SheetColumn, TableFields
from campaigns.systems.fate_deck import api, demo, events, panels, urls
from campaigns.systems.fate_deck.actions.unused_cards import pay_unused
from campaigns.systems.fate_deck.queries import decks, unused_cards
from rules.fate_deck import MAX_UNUSED
from rules.systems import System

SYSTEM = GameSystem(
    switch=System.FATE_DECK,
    events=declared_in(events),
    needs=[Need.SESSIONS, Need.CHARACTERS],
    sheet_columns=[
        SheetColumn(
            name=unused_cards.FIELD,
            most=MAX_UNUSED,
            template="fate_deck/_sheet.html",
            add_to=unused_cards.add_to,
            pay=pay_unused,
        )
    ],
    uses=[
        Use(Deck, became("status", Deck.Status.IN_USE), decks.drawn_from),
        Use(Deck, became("status", Deck.Status.PUT_AWAY), decks.set_in_its_place),
    ],
    panels=panels.PANELS,
    feats=[Feat("Most Fate cards played", "layers", lambda annals: annals.times(events.FATE_PLAY))],
    routes=urls.routes,
    api=[api.router],
    api_table=TableFields(api.CardsAtTable, api.at_table),
    demo=demo.play,
)
