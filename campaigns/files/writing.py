"""Rows as CSV or XLSX. Text is never a formula, and `tables` reads it back unchanged."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import date

from campaigns.files import escapes

Value = str | int | date | None
COLUMN_WIDTH = 16  # at the default width, Excel shows a date as ####


def to_csv(header: Sequence[str], rows: Iterable[Sequence[Value]]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    out = io.StringIO(newline="")
    csv.writer(out).writerow(map(_csv_value, header))
    # Quoted throughout, so that an Excel which splits on semicolons finds no formula in a note.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_csv_value, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def to_xlsx(header: Sequence[str], rows: Iterable[Sequence[Value]], *, title: str) -> bytes:
    # It takes 6 MB, which most servers never need.
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for number in range(1, len(header) + 1):
        sheet.column_dimensions[get_column_letter(number)].width = COLUMN_WIDTH

    def text_cell(text: str) -> Cell:
        cell = WriteOnlyCell(sheet, escapes.for_xlsx(text))
        cell.data_type = "s"  # openpyxl takes a leading = for a formula
        return cell

    headings = [text_cell(name) for name in header]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in rows:
        sheet.append([text_cell(value) if isinstance(value, str) else value for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _csv_value(value: Value) -> Value:
    return escapes.for_csv(value) if isinstance(value, str) else value
