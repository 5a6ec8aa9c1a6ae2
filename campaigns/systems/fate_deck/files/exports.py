"""Collection exports. Every site names its columns a little differently, so headers decide."""

from collections.abc import Iterator

from campaigns.files.cells import BLANKS, tidy, whole_number, words
from campaigns.files.errors import BadRow, quoted
from campaigns.files.tables import HEADER_ROWS, ReadTable, Row, check_fits
from campaigns.systems.fate_deck.files import sections, typed
from campaigns.systems.fate_deck.files.cards import LeftOut, Listing, Why, only_cards

# Best first. A colour identity is not a colour, and a mana value is not a cost.
HEADERS = {
    "name": ("card name", "name", "card", "cardname", "card title", "title"),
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
    header = max(named, key=lambda row: len(_columns(row)), default=None)
    if header and len(_columns(header)) == 1:
        # Above lines such as 4 Shock, "Card" or Forge's "Name=" heads a typed list.
        place = _columns(header)["name"]
        below = [row.cell(place) for row in rows if row.number > header.number][:HEADER_ROWS]
        if header.cell(place).endswith("=") or 2 * sum(map(typed.has_count, below)) > len(below):
            return None
    return header


def listings(rows: list[Row], header: Row) -> Iterator[Listing]:
    return only_cards(entries(ReadTable(rows), header))


def entries(table: ReadTable, header: Row) -> Iterator[Listing | LeftOut]:
    """Every row but the header, as a card or as left out, and the columns that are not read."""
    columns, section = _columns(header), ""
    for index, title in enumerate(header.cells):
        if index not in columns.values() and any(row.cell(index).strip() for row in table.rows):
            yield LeftOut(header.number, title.strip() or f"#{index + 1}", Why.COLUMN)
    outside = {row.number for row in table.outside}
    for row in sorted([*table.rows, *table.outside]):
        if row.cells == header.cells:
            continue
        said = [cell for cell in map(tidy, row.cells) if cell not in BLANKS]
        text = ", ".join(said)
        if heading := not text[-1:].isdecimal() and sections.begun_by(text):
            # Among a table's own rows, or a page's, a heading governs the cards under it.
            section = heading if row.number > header.number or row.number in outside else ""
        if heading or (len(said) == 1 and sections.COMMENT.match(text)):
            yield LeftOut(row.number, text, Why.HEADING)
        elif row.number < header.number or row.number in outside:
            yield LeftOut(row.number, text, Why.OUTSIDE)
        elif sections.why_left_out(section) is Why.NOT_IN_THE_DECK:
            yield LeftOut(row.number, text, Why.NOT_IN_THE_DECK)
        else:
            yield _entry(row, header, columns, text)


def _entry(row: Row, header: Row, columns: dict[str, int], text: str) -> Listing | LeftOut:
    if len(header.cells) == 1:  # nobody quotes the comma in a bare column of names
        row = Row(row.number, (", ".join(row.cells),))
    check_fits(row, header)
    cells = dict.fromkeys(HEADERS, "")
    for fact, index in columns.items():
        cell = tidy(row.cell(index))
        cells[fact] = "" if cell in BLANKS else cell
    if why := _why_no_card(row, cells):
        return LeftOut(row.number, cells["name"] or text, why)
    copies = _copies(row, cells) if "count" in columns else 1
    facts = _mana(cells["cost"]), cells["colours"], cells["type"]
    return Listing(row.number, cells["name"], copies, *facts)


def _columns(header: Row) -> dict[str, int]:
    headers = [words(cell) for cell in header.cells]
    return {
        fact: headers.index(name)
        for fact, names in HEADERS.items()
        for name in reversed(names)
        if name in headers
    }


def _why_no_card(row: Row, cells: dict[str, str]) -> Why | None:
    if {cells["maybe"].lower(), cells["board"].lower()} & NOT_IN_THE_DECK:
        return Why.NOT_IN_THE_DECK
    if TOTALS & set(map(words, [cells["name"]] if cells["name"] else row.cells)):
        return Why.TOTAL
    if sections.counted_by(cells["name"]) and not (cells["type"] or cells["cost"]):
        return Why.HEADING
    return None if cells["name"] or cells["count"] else Why.NO_CARD


def _copies(row: Row, cells: dict[str, str]) -> int:
    copies = whole_number(cells["count"].strip("xX×"), row=row.number, column="Count")
    if copies is None:
        raise BadRow(row.number, f"{quoted(cells['name'])} has no count.")
    return copies


def _mana(cost: str) -> str:
    """A Cost of 3 or $0.25 is a mana value or a price, and says nothing of colour."""
    return cost if "{" in cost or any(map(str.isalpha, cost)) else ""
