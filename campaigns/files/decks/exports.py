"""Collection exports. Every site names its columns a little differently, so headers decide."""

from collections.abc import Iterator

from campaigns.files.cells import BLANKS, tidy, whole_number, words
from campaigns.files.decks.cards import Listing
from campaigns.files.errors import BadRow, quoted
from campaigns.files.tables import HEADER_ROWS, Row, check_fits

# Best first. A colour identity is not a colour, and a mana value is not a cost.
HEADERS = {
    "name": ("card name", "name", "card", "cardname"),
    "count": ("count", "quantity", "qty", "copies", "amount", "total qty"),
    "cost": ("mana cost", "manacost", "casting cost", "cost"),
    "colours": ("colors", "colours", "color", "colour"),
    "type": ("type line", "card type", "types", "type"),
    "maybe": ("maybeboard",),
    "board": ("board", "section"),
}
TOTALS = {"total", "totals", "sum"}
NOT_IN_THE_DECK = {"true", "yes", "maybeboard", "scratchpad"}


def find_header(rows: list[Row]) -> Row | None:
    """Of the rows with a column of names, the one that names most: a title may stand above it."""
    named = [row for row in rows[:HEADER_ROWS] if "name" in _columns(row)]
    return max(named, key=lambda row: len(_columns(row)), default=None)


def listings(rows: list[Row], header: Row) -> Iterator[Listing]:
    columns = _columns(header)
    for row in rows:
        if row.number <= header.number or row.cells == header.cells:
            continue
        if len(header.cells) == 1:  # nobody quotes the comma in a bare column of names
            row = Row(row.number, (", ".join(row.cells),))
        check_fits(row, header)
        cells = dict.fromkeys(HEADERS, "")
        for fact, index in columns.items():
            cell = tidy(row.cell(index))
            cells[fact] = "" if cell in BLANKS else cell
        if _lists_a_card(row, cells):
            copies = _copies(row, cells) if "count" in columns else 1
            facts = _mana(cells["cost"]), cells["colours"], cells["type"]
            yield Listing(row.number, cells["name"], copies, *facts)


def _columns(header: Row) -> dict[str, int]:
    headers = [words(cell) for cell in header.cells]
    return {
        fact: headers.index(name)
        for fact, names in HEADERS.items()
        for name in reversed(names)
        if name in headers
    }


def _lists_a_card(row: Row, cells: dict[str, str]) -> bool:
    if {cells["maybe"].lower(), cells["board"].lower()} & NOT_IN_THE_DECK:
        return False
    if cells["name"]:
        return words(cells["name"]) not in TOTALS
    return bool(cells["count"]) and not TOTALS & set(map(words, row.cells))


def _copies(row: Row, cells: dict[str, str]) -> int:
    copies = whole_number(cells["count"].strip("xX×"), row=row.number, column="Count")
    if copies is None:
        raise BadRow(row.number, f"{quoted(cells['name'])} has no count.")
    return copies


def _mana(cost: str) -> str:
    """A Cost of 3 or $0.25 is a mana value or a price, and says nothing of colour."""
    return cost if "{" in cost or any(map(str.isalpha, cost)) else ""
