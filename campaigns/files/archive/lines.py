"""An archive's lines, within its limits, whether or not it is still compressed."""

import gzip
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any, cast

from campaigns.files.archive import layout
from rules.errors import BadInput

MB = 2**20
MAX_ROWS = 2_000_000
MAX_UNPACKED = 1000 * MB
MAX_LINE = 4 * MB

Row = tuple[int, layout.Table, dict[str, Any]]


class Damaged(BadInput):
    code = "damaged"

    def __init__(self, problem: str, line: int | None = None) -> None:
        where = f" at line {line:,}" if line else ""
        super().__init__(f"This archive is damaged{where}: {problem} Nothing was restored.")


class TooNew(BadInput):
    code = "too_new"

    def __init__(self, what: str) -> None:
        super().__init__(f"This archive has {what[:80]}, so it needs a newer Boonkeeper.")


def rows(file: IO[bytes]) -> Iterator[Row]:
    """Each row, with its line's number and its table."""
    lines = _lines(file)
    _check_header(next(lines, (1, b""))[1])
    for count, (number, text) in enumerate(lines):
        match _parsed(text):
            case [layout.END, total]:
                if total != count or next(lines, None):
                    raise Damaged("its rows are not those that its last line counts.", number)
                return
            case [str(name), dict(row)]:
                if name not in layout.tables():
                    raise TooNew(f"a table called {name!r}")
                yield number, layout.tables()[name], row
            case _:
                raise Damaged("that is not a row.", number)
    raise Damaged("it stops before its end.")


def _check_header(text: bytes) -> None:
    match _parsed(text):
        case {"format": layout.FORMAT, "version": int(version)} if version > layout.VERSION:
            raise TooNew(f"version {version}")
        case {"format": layout.FORMAT, "version": layout.VERSION}:
            return
    raise BadInput("This is not a Boonkeeper campaign archive. Download one from Settings.")


def _parsed(text: bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    stream, size = _unpacked(file), 0
    for number in range(1, MAX_ROWS + 4):
        try:
            text = stream.readline(MAX_LINE + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise Damaged("it cannot be unpacked to its end.") from None
        if not text:
            return
        if (size := size + len(text)) > MAX_UNPACKED or len(text) > MAX_LINE:
            break
        if not text.isspace():
            yield number, text
    raise BadInput(
        f"An archive can have {MAX_ROWS:,} rows and unpack to {MAX_UNPACKED // MB:,} MB, "
        f"with at most {MAX_LINE // MB} MB on a line. This file is beyond that."
    )


def _unpacked(file: IO[bytes]) -> IO[bytes]:
    """Some browsers unpack a download by themselves."""
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    return cast("IO[bytes]", gzip.GzipFile(fileobj=file, mode="rb")) if is_packed else file
