"""The Fate deck: whom a card favours, drawing one, and what the unused ones pay."""

import re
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
    def __init__(self, *, left: int, needed: int) -> None:
        super().__init__(f"The Fate deck has too few cards: {left:,} left, {needed:,} to draw.")


_LETTERS = {
    "w": Colour.WHITE,
    "u": Colour.BLUE,
    "b": Colour.BLACK,
    "r": Colour.RED,
    "g": Colour.GREEN,
}
_WORDS = {colour.value: colour for colour in Colour} | {
    "colorless": Colour.COLOURLESS,
    "multi": Colour.GOLD,
    "multicolor": Colour.GOLD,
    "multicolored": Colour.GOLD,
    "multicolour": Colour.GOLD,
    "multicoloured": Colour.GOLD,
    "m": Colour.GOLD,
}
# Beside the five colours: generic, colourless, variable, Phyrexian, snow and half mana.
_SYMBOLS = re.compile(r"[wubrg\dcxyzpsh]+")


def front_face(text: str) -> str:
    return text.partition("//")[0].strip()


def judge(
    *, mana_cost: str | None = None, colours: str | None = None, type_line: str | None = None
) -> Colour | None:
    """A card's colour in the Fate deck, or None when what is known of it cannot tell.

    A coloured card with no type line cannot be told, since it might be an artifact.
    """
    types = re.findall(r"\w+", front_face(type_line or "").lower())
    for neutral in (Colour.LAND, Colour.ARTIFACT):
        if neutral in types:
            return neutral
    # A list's colours may cover both faces, whereas a cost keeps the faces apart.
    from_cost, listed = _colour_in(mana_cost), _colour_in(colours)
    colour = (listed or from_cost) if from_cost in {None, Colour.COLOURLESS} else from_cost
    if colour is None or (not types and colour.favours != Favours.NEITHER):
        return None
    return colour


def _colour_in(text: str | None) -> Colour | None:
    """Reads `{1}{U/R}`, `{WP}`, `2UR`, `U, R` and `Blue Red` alike."""
    found: set[Colour] = set()
    for word in re.findall(r"\w+", front_face(text or "").lower()):
        if word in _WORDS:
            found.add(_WORDS[word])
        elif _SYMBOLS.fullmatch(word):
            found.update(_LETTERS.get(letter, Colour.COLOURLESS) for letter in word)
        else:
            return None
    if not found:
        return None
    found.discard(Colour.COLOURLESS)
    if neutral := found & {Colour.ARTIFACT, Colour.LAND}:
        return max(neutral)
    return Colour.GOLD if len(found) > 1 else next(iter(found), Colour.COLOURLESS)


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
