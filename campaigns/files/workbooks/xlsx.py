"""Excel's workbooks, through openpyxl."""

import io
import warnings
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from campaigns.files import escapes
from campaigns.files.workbooks.sheets import NotCalculated, as_text, chosen, unpacked

if TYPE_CHECKING:
    from openpyxl import Workbook


def titles(data: bytes) -> list[str]:
    """A lone sheet goes unnamed, since opening a workbook can cost as much as reading it."""
    with unpacked(data) as archive:
        if sum(PurePosixPath(name).match("worksheets/*.xml") for name in archive.namelist()) < 2:
            return []
    with _opened(data, data_only=True) as book:
        return _open_one_first(book)


def records(data: bytes, worksheet: str) -> Iterator[list[str]]:
    with closing(_rows(data, worksheet, data_only=False)) as as_typed:
        formulas = enumerate(as_typed)
        for index, row in enumerate(_rows(data, worksheet, data_only=True)):
            # A formula with no saved result looks like a styled blank, until it is read as typed.
            if blanks := [place for place, cell in enumerate(row) if _may_be_formula(cell)]:
                typed = next(cells for number, cells in formulas if number == index)
                _check_calculated([typed[place] for place in blanks])
            yield [_text(cell.value) for cell in row]


def _may_be_formula(cell: Any) -> bool:
    """openpyxl fills the gaps in a row with a cell that has no place."""
    return cell.value is None and cell.data_type == "n" and hasattr(cell, "row")


def _check_calculated(blanks: list[Any]) -> None:
    for cell in blanks:
        if cell.data_type == "f":
            raise NotCalculated(cell.row, cell.coordinate)


def _rows(data: bytes, name: str, *, data_only: bool) -> Generator[tuple[Any, ...], None, None]:
    with _opened(data, data_only=data_only) as book:
        sheet: Any = book[chosen(_open_one_first(book), name)]
        # Some programs state a size of one cell, whatever the sheet holds.
        sheet.reset_dimensions()
        yield from sheet.iter_rows()


def _open_one_first(book: "Workbook") -> list[str]:
    sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
    return [sheet.title for sheet in sheets]


@contextmanager
def _opened(data: bytes, *, data_only: bool) -> Iterator["Workbook"]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # they are about styles, which are not read
        book = load_workbook(
            io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False
        )
    with closing(book):
        yield book


def _text(value: object) -> str:
    return escapes.from_xlsx(value) if isinstance(value, str) else as_text(value)
