"""The Fate deck: whom a card favours, drawing one, and what the unused ones pay."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple, TypeVar

from rules.errors import Refusal
from rules.rulings import Rulings

Card = TypeVar("Card")

MAX_CARDS = 100_000
MAX_CARD_NAME = 150  # the longest printed name has 141 characters
MAX_UNUSED = 100
CHECKS_PER_UNUSED_CARD = 2


class Favours(StrEnum):
    PLAYERS = "players"
    GM = "gm"
    NEITHER = "neither"

    @property
    def colours(self) -> list["Colour"]:
        return [colour for colour in Colour if colour.favours is self]

    @property
    def label(self) -> str:
        if self is Favours.NEITHER:
            return "Affects both sides"
        return "Favours the GM" if self is Favours.GM else "Favours the players"


class Colour(StrEnum):
    WHITE = "white"
    GREEN = "green"
    GOLD = "gold"
    BLACK = "black"
    RED = "red"
    BLUE = "blue"
    ARTIFACT = "artifact"
    LAND = "land"
    COLOURLESS = "colourless"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def favours(self) -> Favours:
        if self in {Colour.WHITE, Colour.GREEN, Colour.GOLD}:
            return Favours.PLAYERS
        if self in {Colour.BLACK, Colour.RED, Colour.BLUE}:
            return Favours.GM
        return Favours.NEITHER


class Listed(NamedTuple):
    """A line of a deck. `colour` is None when its list cannot tell."""

    name: str
    copies: int
    colour: Colour | None


class EmptyDeck(Refusal):
    code = "empty_deck"

    def __init__(self, *, left: int, needed: int) -> None:
        super().__init__(f"The Fate deck has too few cards: {left:,} left, {needed:,} to draw.")


def cards_per_natural_1(rulings: Rulings) -> int:
    return 2 if rulings.gm_also_draws else 1


def payout(unused: int) -> int:
    """The EXP checks that each player's character gets for the cards the GM left unused."""
    return CHECKS_PER_UNUSED_CARD * unused


def draw(counts: Mapping[Card, int], random: Random, number: int = 1) -> list[Card]:
    """Draws without replacement from a deck that holds `counts` copies of each card."""
    if (left := sum(counts.values())) < number:
        raise EmptyDeck(left=left, needed=number)
    return random.sample(list(counts), number, counts=list(counts.values()))
