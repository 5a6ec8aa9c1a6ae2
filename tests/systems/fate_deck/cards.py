"""Fate cards for tests to play with."""

from campaigns.actions import spending
from campaigns.systems.fate_deck.actions import decks, draws
from campaigns.systems.fate_deck.actions.draws import RealCard
from campaigns.systems.fate_deck.queries.piles import Piles
from campaigns.systems.special import actions as special
from rules.fate_deck import Colour, Listed
from tests.table import by

TEN = [Colour.BLACK, *Colour]


def preview(table, *cards, lacks=""):
    receipt = decks.preview_deck(by(table.gm), cards=[Listed(*c) for c in cards], lacks=lacks)
    return table.campaign.decks.get(pk=receipt.made)


def use(table, **copies):
    """Sets a deck with so many unnamed cards of each colour."""
    deck = preview(table, *(("", count, Colour(colour)) for colour, count in copies.items()))
    decks.use_deck(by(table.gm), deck)
    deck.refresh_from_db()
    return deck


def draw(table):
    return draws.draw_from_deck(by(table.mara), table.mara).events[0].draw


def tap(table, colour=Colour.RED, name=""):
    cards = [RealCard(colour, name)]
    return draws.draw_real_cards(by(table.mara), table.mara, cards).events[0].draw


def play(table, drawn, note=""):
    return draws.play_card(by(table.gm), drawn, note).events[0]


def held_and_played(deck):
    piles = Piles.of(deck)
    return len(piles.held), len(piles.played)


def buy_special(table):
    table.give(table.mara, 50)
    option = table.option("special-character")
    return spending.spend(by(table.gm), table.mara, option).events[0].special


def with_ten_cards(table, die=3):
    """Mara's Special Character, ready to finish."""
    making = buy_special(table)
    special.roll_level(by(table.mara), making, die)
    for position, colour in enumerate(TEN, 1):
        special.add_real_card(by(table.mara), making, position=position, card=RealCard(colour))
    making.refresh_from_db()
    return making


def finish(table, making):
    making.refresh_from_db()
    receipt = special.finish(by(table.mara), making, name="Isaure", level=making.level)
    return table.campaign.characters.get(pk=receipt.made)
