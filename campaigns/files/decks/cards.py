"""What a deck list says, whatever form it came in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from campaigns.files.cells import fold
from campaigns.files.errors import BadRow, TooBig, Unreadable, quoted
from rules.card_colours import judge
from rules.fate_deck import MAX_CARD_NAME, MAX_CARDS, Colour, Listed


class Fact(StrEnum):
    COLOURS = "colours"
    TYPES = "types"


_ONLY_TYPES = frozenset({Fact.TYPES})


class Listing(NamedTuple):
    row: int
    name: str
    copies: int
    cost: str = ""
    colours: str = ""
    type_line: str = ""


@dataclass(frozen=True)
class DeckList:
    """One card per name. `missing` is what the list would need to judge the unknown ones."""

    cards: list[Listed]
    missing: frozenset[Fact]

    @property
    def unknown(self) -> list[str]:
        return [card.name for card in self.cards if card.colour is None]

    @property
    def lacks(self) -> str:
        return " and ".join(sorted(self.missing))

    def with_colours(self, colours: Mapping[str, Colour]) -> "DeckList":
        """By the names in `cards`."""
        cards = [card._replace(colour=colours.get(card.name, card.colour)) for card in self.cards]
        return DeckList(cards, frozenset() if all(card.colour for card in cards) else self.missing)


def gather(listings: Iterable[Listing]) -> DeckList:
    """Printings of one card become one entry."""
    cards: dict[str, Listed] = {}
    lacking: dict[str, frozenset[Fact]] = {}
    judged, total = cache(judge), 0
    for listing in listings:
        _check(listing)
        if not listing.copies:
            continue
        if (total := total + listing.copies) > MAX_CARDS:
            raise TooBig(f"{MAX_CARDS:,} cards")
        spelled = listing.name.replace("’", "'")  # as phones and word processors curl it
        key = fold(spelled)
        name, copies, colour = cards.get(key, Listed(spelled, 0, None))
        colour = colour or judged(
            mana_cost=listing.cost, colours=listing.colours, type_line=listing.type_line
        )
        cards[key] = Listed(name, copies + listing.copies, colour)
        lacking[key] = frozenset() if colour else _lacking(listing)
    if not cards:
        raise Unreadable("No cards were found. Write one a line, such as 4 Lightning Bolt.")
    needs = set(lacking.values())
    if _ONLY_TYPES in needs:
        # Where the list gives costs, a card without one is most likely a land.
        needs.discard(frozenset(Fact))
    return DeckList(list(cards.values()), frozenset().union(*needs))


def _check(listing: Listing) -> None:
    if not listing.name:
        raise BadRow(listing.row, "there is a count but no card name.")
    if len(listing.name) > MAX_CARD_NAME:
        raise BadRow(listing.row, f"{quoted(listing.name)} is too long for a card's name.")
    if listing.copies < 0:
        raise BadRow(listing.row, f"the count of {quoted(listing.name)} is below 0.")


def _lacking(listing: Listing) -> frozenset[Fact]:
    if listing.type_line:
        return frozenset({Fact.COLOURS})
    return _ONLY_TYPES if listing.cost or listing.colours else frozenset(Fact)
