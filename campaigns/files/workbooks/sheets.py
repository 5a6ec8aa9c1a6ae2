"""What the workbook formats share: their limits, their refusals, and how a value reads."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from campaigns.files.cells import fold
from campaigns.files.encodings import SAVE_AGAIN
from campaigns.files.errors import BadRow, TooBig, Unreadable, quoted
from rules.errors import BadInput

MAX_UNPACKED_MB = 80
MAX_CELLS = 5_000_000
MAX_COLUMNS = 200
MAX_SHEETS = 200


class HasPassword(Unreadable):
    code = "has_password"

    def __init__(self) -> None:
        super().__init__("That workbook has a password. Save a copy without one.")


class NotCalculated(BadRow):
    code = "not_calculated"

    def __init__(self, row: int, cell: str) -> None:
        super().__init__(
            row,
            f"{cell} is a formula with no saved result. "
            "Open the file in a spreadsheet program and save it again.",
        )


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except Exception as error:  # the libraries let through whatever a damaged part trips them on
        raise Unreadable(f"That file is damaged, or is no workbook. {SAVE_AGAIN}") from error


@contextmanager
def unpacked(data: bytes) -> Iterator[zipfile.ZipFile]:
    # zipfile never unpacks more than a part declares, so the declared sizes can be trusted.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
            raise TooBig(f"{MAX_UNPACKED_MB} MB once unpacked")
        yield archive


def chosen(titles: list[str], worksheet: str) -> str:
    """The title that `worksheet` means or, with no name, the first."""
    for title in titles:
        if not worksheet or fold(title) == fold(worksheet):
            return title
    there = ", ".join(map(quoted, titles)) or "none"
    raise Unreadable(f"No sheet is called {quoted(worksheet)}. The workbook has {there}.")


def as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return value.date().isoformat()
        case float():
            return f"{value:.15g}"  # the digits that Excel shows: a sum may be 2.9999999999999996
    return str(value)
