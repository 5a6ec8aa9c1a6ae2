"""LibreOffice's workbooks. lxml streams the rows, and odfdo says what each cell holds.

odfdo could open the whole file, but would keep all of it in memory and spell out every repeat:
LibreOffice ends an ordinary sheet with a million blank rows.
"""

import re
from collections.abc import Iterator
from itertools import repeat
from typing import Any
from zipfile import ZipFile

from campaigns.files.encodings import SAVE_AGAIN
from campaigns.files.errors import TooBig, Unreadable
from campaigns.files.workbooks.sheets import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_SHEETS,
    HasPassword,
    NotCalculated,
    as_text,
    chosen,
    unpacked,
)

CONTENT, SETTINGS, MANIFEST = "content.xml", "settings.xml", "META-INF/manifest.xml"
OFFICE, TABLE, TEXT, CONFIG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "config")
)
SHEET, ROW, CELL = f"{TABLE}table", f"{TABLE}table-row", f"{TABLE}table-cell"
UNDER_A_MERGE = f"{TABLE}covered-table-cell"
ERROR = re.compile(r"#[\w/ ]+[!?]|#N/A|Err:\d+")
MARKED_AS_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
MAX_ROW_MB = 4
# Not counting repeats, which cost nothing to pass over.
MAX_STORED_CELLS = 1_000_000
TAGS_A_CELL = 4
CHUNK = 2**16


class _TooManyCells(TooBig):
    code = "__too_many_cells"

    def __init__(self) -> None:
        super().__init__(f"{MAX_STORED_CELLS:,} cells in an ODS file")


def titles(data: bytes) -> list[str]:
    with unpacked(data) as archive:
        _check_readable(archive)
        names = []
        for sheet, element in _rows_and_sheets(archive):
            if element.tag == SHEET:
                names.append(sheet)
            if len(names) > MAX_SHEETS:
                raise TooBig(f"{MAX_SHEETS} sheets")
        open_one = _open_sheet(archive)
    return sorted(names, key=lambda name: name != open_one)


def records(data: bytes, worksheet: str) -> Iterator[list[str]]:
    wanted = chosen(titles(data), worksheet)
    done = blank = 0
    with unpacked(data) as archive:
        for sheet, row in _rows_and_sheets(archive):
            if sheet != wanted:
                continue
            if row.tag == SHEET:
                return
            times = _repeats(row, "rows")
            if not (cells := _cells(row, number=done + blank + 1)):
                blank += times
                continue
            if (done := done + blank + times) > MAX_CELLS:
                raise TooBig(f"{MAX_CELLS:,} cells")
            yield from ([] for _ in range(blank))
            yield from map(list, repeat(cells, times))
            blank = 0


def _check_readable(archive: ZipFile) -> None:
    if b"opendocument.spreadsheet" not in _start_of(archive, "mimetype"):
        raise Unreadable(f"That is a document, but no workbook. {SAVE_AGAIN}")
    if b"encryption-data" in _start_of(archive, MANIFEST):
        raise HasPassword


def _start_of(archive: ZipFile, part: str) -> bytes:
    if part not in archive.namelist():
        return b""
    with archive.open(part) as file:
        return file.read(CHUNK)


def _open_sheet(archive: ZipFile) -> str:
    if SETTINGS in archive.namelist():
        for count, item in enumerate(_streamed(archive, SETTINGS, f"{CONFIG}config-item")):
            if item.get(f"{CONFIG}name") == "ActiveTable":
                return str(item.text)
            if count > MAX_SHEETS * 100:  # far more settings than any sheet has
                break
    return ""


def _rows_and_sheets(archive: ZipFile) -> Iterator[tuple[str, Any]]:
    """Each with its sheet's name. A sheet comes after its rows."""
    stored = 0
    for element in _streamed(archive, CONTENT, SHEET, ROW):
        if (stored := stored + len(element) + 1) > MAX_STORED_CELLS:
            raise _TooManyCells
        sheet = element if element.tag == SHEET else next(element.iterancestors(SHEET))
        yield sheet.get(f"{TABLE}name", ""), element


def _streamed(archive: ZipFile, part: str, *tags: str) -> Iterator[Any]:
    """Each element with one of those tags, which is forgotten once it has been read."""
    from lxml import etree

    parser = etree.XMLPullParser(tag=tags, resolve_entities=False)
    unread = opened = 0
    with archive.open(part) as file:
        while chunk := file.read(CHUNK):
            if (unread := unread + len(chunk)) > MAX_ROW_MB * 2**20:
                raise TooBig(f"{MAX_ROW_MB} MB for one row")
            if (opened := opened + chunk.count(b"<")) > MAX_STORED_CELLS * TAGS_A_CELL:
                raise _TooManyCells
            parser.feed(chunk)
            for _, element in parser.read_events():
                yield element
                unread = 0
                element.clear()
                for level in (element, *element.iterancestors()):
                    while level.getparent() is not None and level.getprevious() is not None:
                        del level.getparent()[0]
    parser.close()


def _cells(row: Any, number: int) -> list[str]:
    cells: list[str] = []
    blank = 0
    for cell in row.iterchildren(CELL, UNDER_A_MERGE):
        times = _repeats(cell, "columns")
        text = _text(cell) if cell.tag == CELL else ""
        if text is None:
            raise NotCalculated(number, f"cell {len(cells) + blank + 1}")
        if not text.strip():
            blank += times
            continue
        if len(cells) + blank + times > MAX_COLUMNS:
            raise TooBig(f"{MAX_COLUMNS} columns")
        cells += [""] * blank + [text] * times
        blank = 0
    return cells


def _repeats(element: Any, what: str) -> int:
    return max(1, int(element.get(f"{TABLE}number-{what}-repeated", 1)))


def _text(element: Any) -> str | None:
    """None for a formula with no saved result."""
    kind = element.get(f"{OFFICE}value-type")
    is_formula = element.get(f"{TABLE}formula") is not None
    if kind is None and not len(element):
        return None if is_formula else ""
    for spaces in element.iter(f"{TEXT}s"):
        spaces.attrib.clear()  # one space, however many it claims
    from odfdo import Cell

    cell = Cell(tag_or_elem=element)
    if is_formula or kind is None or "error" in (kind, element.get(MARKED_AS_ERROR)):
        # The value saved beside an error is 0 or nothing, which would pass for an amount.
        shown = "\n".join(line.inner_text for line in cell.get_elements("text:p"))
        if kind in (None, "error") or element.get(MARKED_AS_ERROR) == "error":
            return shown
        if ERROR.fullmatch(shown):
            return shown
    if (number := element.get(f"{OFFICE}value")) is not None:
        return as_text(float(number))  # odfdo would work out every digit of 1e999999999
    return as_text(cell.value)
