"""A Fate deck from a collection's export or a typed list."""

from campaigns.files.decks import exports, typed
from campaigns.files.decks.cards import DeckList, Fact, gather
from campaigns.files.tables import Source, read_rows, read_text
from rules.fate_deck import MAX_CARDS

__all__ = ["DeckList", "Fact", "read_deck"]


def read_deck(source: Source) -> DeckList:
    rows = read_rows(source, max_rows=MAX_CARDS)
    if header := exports.find_header(rows):
        return gather(exports.listings(rows, header))
    if (text := read_text(source)) is not None:
        return gather(typed.listings(enumerate(text.splitlines(), start=1)))
    return gather(typed.listings((row.number, "\t".join(row.cells)) for row in rows))
