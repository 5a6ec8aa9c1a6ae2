"""The cells of an XLSX, ODS or XLS workbook, as text.

Each format's library is imported on first use: together they take memory that most servers
never need.
"""

from collections.abc import Iterator
from typing import Protocol

from campaigns.files.errors import TooBig
from campaigns.files.workbooks import ods, xls, xlsx
from campaigns.files.workbooks.sheets import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_UNPACKED_MB,
    refusing_damage,
    unpacked,
)

__all__ = [
    "MAX_CELLS",
    "MAX_COLUMNS",
    "MAX_UNPACKED_MB",
    "is_workbook",
    "records",
    "sheets_to_choose",
]

ZIP = b"PK\x03\x04"


class Format(Protocol):
    def titles(self, data: bytes) -> list[str]: ...
    def records(self, data: bytes, worksheet: str) -> Iterator[list[str]]: ...


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, xls.SIGNATURE))


def sheets_to_choose(data: bytes) -> list[str]:
    """Their names if it has several, starting with the one that was open when it was saved."""
    if not is_workbook(data):
        return []
    with refusing_damage():
        titles = _format_of(data).titles(data)
    return titles if len(titles) > 1 else []


def records(data: bytes, worksheet: str = "") -> Iterator[list[str]]:
    """Every row of that sheet or, with no name, of the one that Save as CSV would take."""
    seen = characters = 0
    with refusing_damage():
        for cells in _format_of(data).records(data, worksheet):
            if (seen := seen + len(cells) + 1) > MAX_CELLS:
                raise TooBig(f"{MAX_CELLS:,} cells")
            # A workbook stores a text once, however many cells show it.
            if (characters := characters + sum(map(len, cells))) > MAX_UNPACKED_MB * 2**20:
                raise TooBig(f"{MAX_UNPACKED_MB} MB once unpacked")
            while cells and not cells[-1]:
                cells.pop()
            yield cells


def _format_of(data: bytes) -> Format:
    if data.startswith(xls.SIGNATURE):
        return xls
    with unpacked(data) as archive:
        return ods if ods.CONTENT in archive.namelist() else xlsx
