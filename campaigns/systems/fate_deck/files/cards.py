"""What a deck list says, whatever form it came in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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


class Why(StrEnum):
    """Why a part of a list is left out. Those that a GM is likeliest to dispute come first."""

    NO_COUNT = "No count, unlike the other lines (put 1 before a card)"
    NO_CARD = "Not a card"
    OUTSIDE = "Outside the table"
    NOT_IN_THE_DECK = "Not in the deck"
    NO_COPIES = "No copies"
    TOTAL = "Totals"
    COLUMN = "Columns that are not needed"
    ABOUT = "About the deck"
    HEADING = "Headings and comments"


_ONLY_TYPES = frozenset({Fact.TYPES})
MOST_SHOWN = 20


class LeftOut(NamedTuple):
    row: int
    text: str
    why: Why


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
    left_out: Sequence[LeftOut] = ()
    assumed_encoding: str = ""

    @property
    def left_out_lines(self) -> list[tuple[str, list[str]]]:
        """For the GM to read: each reason, with the first of its lines and a count of the rest."""
        groups = []
        for why in Why:
            found = [each for each in self.left_out if each.why is why]
            lines = [f"Row {row}: {quoted(text)}" for row, text, _ in found[:MOST_SHOWN]]
            if why is Why.COLUMN and found:
                lines = [", ".join(quoted(each.text) for each in found[:MOST_SHOWN])]
            if found[MOST_SHOWN:]:
                lines.append(f"and {len(found) - MOST_SHOWN:,} more")
            if lines:
                groups.append((why.value, lines))
        return groups

    @property
    def names_to_check(self) -> list[str]:
        """A few of those that another encoding would spell differently."""
        return [card.name for card in self.cards if not card.name.isascii()][:5]

    @property
    def unknown(self) -> list[str]:
        return [card.name for card in self.cards if card.colour is None]

    @property
    def lacks(self) -> str:
        return " and ".join(sorted(self.missing))

    def with_colours(self, colours: Mapping[str, Colour]) -> "DeckList":
        """By the names in `cards`."""
        cards = [card._replace(colour=colours.get(card.name, card.colour)) for card in self.cards]
        missing = frozenset() if all(card.colour for card in cards) else self.missing
        return replace(self, cards=cards, missing=missing)


def only_cards(entries: Iterable[Listing | LeftOut]) -> Iterator[Listing]:
    return (entry for entry in entries if isinstance(entry, Listing))


def gather(listings: Iterable[Listing | LeftOut]) -> DeckList:
    """Printings of one card become one entry."""
    cards: dict[str, Listed] = {}
    lacking: dict[str, frozenset[Fact]] = {}
    judged, total = cache(judge), 0
    left_out = []
    for listing in listings:
        if isinstance(listing, LeftOut):
            left_out.append(listing)
            continue
        _check(listing)
        if not listing.copies:
            left_out.append(LeftOut(listing.row, listing.name, Why.NO_COPIES))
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
    return DeckList(
        list(cards.values()), frozenset().union(*needs), sorted(left_out, key=lambda each: each.row)
    )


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
