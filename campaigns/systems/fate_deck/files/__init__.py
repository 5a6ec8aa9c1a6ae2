"""A Fate deck from a collection's export, a deck builder's file or a typed list."""

import re
from collections.abc import Iterable
from dataclasses import replace

from campaigns.files.errors import Unreadable
from campaigns.files.tables import ReadTable, Row, Source, check_size, read_decoded, read_table
from campaigns.systems.fate_deck.files import exports, markup, typed
from campaigns.systems.fate_deck.files.cards import DeckList, Fact, LeftOut, Listing, Why, gather
from rules.fate_deck import MAX_CARDS

__all__ = ["DeckList", "Fact", "read_deck"]

# `decode` refuses XML by this line. The encoding that it states seldom outlives an editor.
XML_DECLARATION = re.compile(rb"\A<\?xml[^>]*>")
JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')


def read_deck(source: Source, encoding: str = "") -> DeckList:
    check_size(source)
    if isinstance(source, bytes):
        source = XML_DECLARATION.sub(b"", source)
    if (decoded := read_decoded(source, encoding)) is None:
        table = read_table(source, max_rows=MAX_CARDS)
        return gather(_from_table(table, _lines(table.rows)))
    return replace(gather(_from_text(decoded.text)), assumed_encoding=decoded.assumed)


def _from_text(text: str) -> Iterable[Listing | LeftOut]:
    if markup.is_markup(text):
        return markup.entries(text)
    if JSON.match(text):
        raise Unreadable("That is a JSON file. Export the deck as text or CSV.")
    table = read_table(text, max_rows=MAX_CARDS)
    if not table.is_markdown:
        return _from_table(table, enumerate(text.splitlines(), start=1))
    if exports.find_header(table.rows):
        return _from_table(table, [])
    if any(typed.has_count(row.cell(0)) for row in table.outside):  # a list, beside some table
        beside = (LeftOut(number, line, Why.NO_CARD) for number, line in _lines(table.rows))
        return [*typed.entries(_lines(table.outside)), *beside]
    outside = (LeftOut(number, line, Why.OUTSIDE) for number, line in _lines(table.outside))
    return [*typed.entries(_lines(table.rows)), *outside]


def _from_table(
    table: ReadTable, as_lines: Iterable[tuple[int, str]]
) -> Iterable[Listing | LeftOut]:
    header = exports.find_header(table.rows)
    return exports.entries(table, header) if header else typed.entries(as_lines)


def _lines(rows: Iterable[Row]) -> list[tuple[int, str]]:
    return [(row.number, "\t".join(row.cells)) for row in rows]
