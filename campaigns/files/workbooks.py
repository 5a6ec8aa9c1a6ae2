"""The cells of an XLSX workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from campaigns.files import escapes
from campaigns.files.cells import fold
from campaigns.files.encodings import SAVE_AGAIN
from campaigns.files.errors import BadRow, TooBig, Unreadable, quoted
from rules.errors import BadInput

if TYPE_CHECKING:
    from openpyxl import Workbook

MAX_UNPACKED_MB = 80
MAX_CELLS = 5_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets_to_choose(data: bytes) -> list[str]:
    """Their names if it has several, starting with the one that was open when it was saved."""
    if not is_workbook(data) or _count_sheets(data) < 2:
        return []
    with _opened(data, data_only=True) as book:
        return [sheet.title for sheet in _open_one_first(book)]


def records(data: bytes, worksheet: str = "") -> Iterator[list[str]]:
    """Every row of that sheet or, with no name, of the one that Save as CSV would take."""
    seen = 0
    with closing(_rows(data, worksheet, data_only=False)) as as_typed:
        formulas = enumerate(as_typed)
        for index, row in enumerate(_rows(data, worksheet, data_only=True)):
            if (seen := seen + len(row) + 1) > MAX_CELLS:
                raise TooBig(f"{MAX_CELLS:,} cells")
            # A formula with no saved result looks like a styled blank, until it is read as typed.
            if blanks := [place for place, cell in enumerate(row) if _may_be_formula(cell)]:
                typed = next(cells for number, cells in formulas if number == index)
                _check_calculated([typed[place] for place in blanks])
            cells = [_text(cell.value) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            yield cells


def _count_sheets(data: bytes) -> int:
    """From the list of parts, since opening a workbook can cost as much as reading it."""
    with _refusing_damage(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(PurePosixPath(name).match("worksheets/*.xml") for name in archive.namelist())


def _may_be_formula(cell: Any) -> bool:
    """openpyxl fills the gaps in a row with a cell that has no place."""
    return cell.value is None and cell.data_type == "n" and hasattr(cell, "row")


def _check_calculated(blanks: list[Any]) -> None:
    for cell in blanks:
        if cell.data_type == "f":
            raise BadRow(
                cell.row,
                f"{cell.coordinate} is a formula with no saved result. "
                "Open the file in a spreadsheet program and save it again.",
            )


def _rows(data: bytes, name: str, *, data_only: bool) -> Generator[tuple[Any, ...], None, None]:
    with _opened(data, data_only=data_only) as book:
        sheets = _open_one_first(book)
        sheet = next((one for one in sheets if not name or fold(one.title) == fold(name)), None)
        if sheet is None:
            there = ", ".join(quoted(one.title) for one in sheets)
            raise Unreadable(f"No sheet is called {quoted(name)}. The workbook has {there}.")
        # Some programs state a size of one cell, whatever the sheet holds.
        sheet.reset_dimensions()
        yield from sheet.iter_rows()


def _open_one_first(book: "Workbook") -> list[Any]:
    return sorted(book.worksheets, key=lambda sheet: sheet is not book.active)


@contextmanager
def _opened(data: bytes, *, data_only: bool) -> Iterator["Workbook"]:
    from openpyxl import load_workbook  # It takes 6 MB, which most servers never need.

    with _refusing_damage():
        _check_unpacked_size(data)
        with warnings.catch_warnings(action="ignore"):  # they are about styles, which are not read
            file = io.BytesIO(data)
            book = load_workbook(file, read_only=True, data_only=data_only, keep_links=False)
        with closing(book):
            yield book


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part makes it trip on
        raise Unreadable(f"That file is damaged, or is no XLSX workbook. {SAVE_AGAIN}") from error


def _check_unpacked_size(data: bytes) -> None:
    # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
            raise TooBig(f"{MAX_UNPACKED_MB} MB once unpacked")


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return escapes.from_xlsx(value)
        case datetime():
            return value.date().isoformat()
        case float():
            return f"{value:.15g}"  # the digits that Excel shows: a sum may be 2.9999999999999996
    return str(value)
