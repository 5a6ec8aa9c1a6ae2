"""Excel's workbooks from before 2007, through xlrd."""

import io
from collections.abc import Iterator
from typing import Any

from campaigns.files.encodings import SAVE_AGAIN
from campaigns.files.errors import TooBig, Unreadable
from campaigns.files.workbooks.sheets import MAX_CELLS, MAX_SHEETS, HasPassword, as_text, chosen

SIGNATURE = b"\xd0\xcf\x11\xe0"


def titles(data: bytes) -> list[str]:
    with _opened(data) as book:
        return _open_one_first(book)


def records(data: bytes, worksheet: str) -> Iterator[list[str]]:
    with _opened(data) as book:
        there = book.sheet_names() if worksheet else _open_one_first(book)
        for row in book.sheet_by_name(chosen(there, worksheet)).get_rows():
            yield [_text(cell, book.datemode) for cell in row]


def _open_one_first(book: Any) -> list[str]:
    """Only a sheet itself says that it was open, so they are loaded in turn and let go."""
    names: list[str] = book.sheet_names()
    if len(names) > MAX_SHEETS:
        raise TooBig(f"{MAX_SHEETS} sheets")
    seen = 0
    for name in names if len(names) > 1 else ():
        sheet = book.sheet_by_name(name)
        if sheet.sheet_visible:  # xlrd's word for the open one
            return sorted(names, key=lambda other: other != name)
        if (seen := seen + sum(sheet.row_len(row) + 1 for row in range(sheet.nrows))) > MAX_CELLS:
            raise TooBig(f"{MAX_CELLS:,} cells")
        book.unload_sheet(name)
    return names


def _opened(data: bytes) -> Any:
    import xlrd

    try:
        # Ragged, or one far-off cell would widen every row above it.
        return xlrd.open_workbook(
            file_contents=_stream(data), on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise HasPassword from error
        raise


def _stream(data: bytes) -> bytes:
    """xlrd can find it too, but never returns from a damaged file whose sectors form a loop."""
    import olefile

    with olefile.OleFileIO(io.BytesIO(data), raise_defects=olefile.DEFECT_INCORRECT) as document:
        if document.exists("EncryptedPackage"):
            raise HasPassword
        for name in filter(document.exists, ("Workbook", "Book")):
            return bytes(document.openstream(name).read())
    raise Unreadable(f"That is an Office document, but no workbook. {SAVE_AGAIN}")


def _text(cell: Any, datemode: int) -> str:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_DATE if cell.value >= 1:
            return as_text(xlrd.xldate_as_datetime(cell.value, datemode))
        case xlrd.XL_CELL_DATE if cell.value >= 0:
            return as_text(xlrd.xldate_as_datetime(cell.value, datemode).time())
        case xlrd.XL_CELL_BOOLEAN:
            return as_text(bool(cell.value))
        case xlrd.XL_CELL_ERROR:
            return as_text(xlrd.error_text_from_code[cell.value])
    return as_text(cell.value)
