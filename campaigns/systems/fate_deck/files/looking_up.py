"""Fills in a deck's colours from Scryfall, which is asked outside the campaign's lock."""

from collections.abc import Iterable
from functools import cache

from django.conf import settings

from campaigns.files.cells import fold
from campaigns.ledger.ask import Ask
from campaigns.models import Deck, KnownCard
from campaigns.systems.fate_deck.actions import decks
from campaigns.systems.fate_deck.files.cards import DeckList
from campaigns.systems.fate_deck.files.scryfall import BATCH, Scryfall
from campaigns.systems.fate_deck.queries.decks import to_ask
from rules.fate_deck import Colour

_client = cache(Scryfall)


def with_remembered(deck: DeckList) -> DeckList:
    """Earlier answers need no new request."""
    return deck.with_colours(_remembered(deck.unknown))


def look_up_some(ask: Ask, deck: Deck) -> None:
    """One request's worth. Call it again while `queries.decks.to_ask` has cards."""
    decks.fill_in_colours.authorise(ask, deck)
    if not (cards := list(to_ask(deck)[:BATCH])):
        return
    colours = _remembered(card.name for card in cards)
    new = [card.name for card in cards if card.name not in colours]
    found = _client(settings.SCRYFALL_URL).look_up(new)
    answers = [KnownCard(key=fold(name), colour=colour) for name, colour in found.items()]
    KnownCard.objects.bulk_create(answers, ignore_conflicts=True)
    colours |= found
    decks.fill_in_colours(ask, deck, {card: colours.get(card.name) for card in cards})


def _remembered(names: Iterable[str]) -> dict[str, Colour]:
    keys = {name: fold(name) for name in names}
    known = KnownCard.objects.in_bulk(keys.values())
    return {name: Colour(known[key].colour) for name, key in keys.items() if key in known}
