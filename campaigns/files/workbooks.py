"""The cells of an XLSX workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime

from openpyxl import load_workbook

from campaigns.files import escapes
from campaigns.files.encodings import SAVE_AGAIN
from campaigns.files.errors import TooBig, Unreadable
from rules.errors import BadInput

MAX_UNPACKED_MB = 80
MAX_CELLS = 5_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def records(data: bytes) -> Iterator[list[str]]:
    """Every row of the sheet that was open when it was saved, the one Save as CSV would take."""
    try:
        _check_unpacked_size(data)
        yield from _open_sheet(data)
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part makes it trip on
        raise Unreadable(f"That file is damaged, or is no XLSX workbook. {SAVE_AGAIN}") from error


def _check_unpacked_size(data: bytes) -> None:
    # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
            raise TooBig(f"{MAX_UNPACKED_MB} MB once unpacked")


def _open_sheet(data: bytes) -> Iterator[list[str]]:
    with warnings.catch_warnings(action="ignore"):  # they are about styles, which are not read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        sheet = next((one for one in book.worksheets if one is book.active), book.worksheets[0])
        # Some programs state a size of one cell, whatever the sheet holds.
        sheet.reset_dimensions()
        seen = 0
        for values in sheet.iter_rows(values_only=True):
            seen += len(values) + 1
            if seen > MAX_CELLS:
                raise TooBig(f"{MAX_CELLS:,} cells")
            cells = [_text(value) for value in values]
            while cells and not cells[-1]:
                cells.pop()
            yield cells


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
