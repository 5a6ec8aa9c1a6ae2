"""Numbered rows of cells from an upload or a paste: CSV, TSV, Markdown or a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO, NamedTuple

from campaigns.files import encodings, escapes, markdown, workbooks
from campaigns.files.errors import BadRow, TooBig, Unreadable

MAX_MB = 10
MAX_BYTES = MAX_MB * 2**20
MAX_COLUMNS = workbooks.MAX_COLUMNS
# How far down a header may be. A reader's row limit leaves this much room for it.
HEADER_ROWS = 30
FORMATS = "CSV, TSV, XLSX, ODS, XLS or a Markdown table"
SEPARATORS = ",\t;"
SEPARATOR_LINE = re.compile(r'"?sep=(?P<separator>[,;|\t])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
CODE_FENCE = re.compile(r"\A\s*```\w*(?=[\r\n])|(?<=[\r\n])```\s*\Z")

Source = bytes | str


class Row(NamedTuple):
    """`number` is the one in a spreadsheet's margin. Cells are as written, spaces and all."""

    number: int
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class ReadTable(NamedTuple):
    """The rows that hold anything. `assumed_encoding` is "" unless one was taken on trust.

    `outside` is what a Markdown page says around its table, a line to a row.
    """

    rows: list[Row]
    assumed_encoding: str = ""
    outside: Sequence[Row] = ()
    is_markdown: bool = False


def content_of(file: IO[bytes]) -> bytes:
    """Of a file that is too big, just enough for `read_text` to refuse it."""
    return file.read(MAX_BYTES + 1)


def as_bytes(source: Source) -> bytes:
    return source.encode("utf-8-sig", errors="replace") if isinstance(source, str) else source


def read_table(
    source: Source, *, max_rows: int, worksheet: str = "", encoding: str = ""
) -> ReadTable:
    if decoded := read_decoded(source, encoding):
        if markdown.has_table(decoded.text):
            return _from_markdown(decoded, max_rows)
        return ReadTable(_numbered(enumerate(_records(decoded.text), 1), max_rows), decoded.assumed)
    rows = _numbered(enumerate(workbooks.records(as_bytes(source), worksheet), 1), max_rows)
    width = max(len(row.cells) for row in rows)
    return ReadTable([Row(number, cells + ("",) * (width - len(cells))) for number, cells in rows])


def read_rows(
    source: Source, *, max_rows: int, worksheet: str = "", encoding: str = ""
) -> list[Row]:
    """The rows that hold anything."""
    return read_table(source, max_rows=max_rows, worksheet=worksheet, encoding=encoding).rows


def read_decoded(source: Source, encoding: str = "") -> encodings.Decoded | None:
    """The text of a file or a paste, or None for a workbook."""
    check_size(source)
    if isinstance(source, str):
        encoding = "utf-8-sig"
    if workbooks.is_workbook(data := as_bytes(source)):
        return None
    # In a small file, DOS's end-of-file mark is enough for it to be taken for no text.
    text, assumed = encodings.decoded(data[:-1] if data.endswith(b"\n\x1a") else data, encoding)
    return encodings.Decoded(CODE_FENCE.sub("", text.lstrip("\ufeff").rstrip("\x1a")), assumed)


def read_text(source: Source, encoding: str = "") -> str | None:
    decoded = read_decoded(source, encoding)
    return decoded.text if decoded else None


def check_size(source: Source) -> None:
    if len(source) > MAX_BYTES:
        raise TooBig(f"{MAX_MB} MB")


def check_fits(row: Row, header: Row) -> None:
    """A separator typed inside a value, as in 1,000, would shift every cell after it."""
    if "".join(row.cells[len(header.cells) :]).strip():
        raise BadRow(
            row.number,
            "there are more cells than headers. Put quotes around a value that holds a comma.",
        )


def _from_markdown(decoded: encodings.Decoded, max_rows: int) -> ReadTable:
    # Some tables draw a border under every row.
    if max(map(decoded.text.count, "\r\n")) > 2 * (max_rows + HEADER_ROWS):
        raise TooBig(f"{max_rows:,} rows")
    page = markdown.read(decoded.text)
    outside = [Row(number, tuple(cells)) for number, cells in page.outside]
    return ReadTable(_numbered(page.table, max_rows), decoded.assumed, outside, is_markdown=True)


def _numbered(records: Iterable[tuple[int, list[str]]], max_rows: int) -> list[Row]:
    rows: list[Row] = []
    for number, cells in records:
        if not "".join(cells).strip():
            continue
        if "".join(cells[MAX_COLUMNS:]).strip():
            raise TooBig(f"{MAX_COLUMNS} columns")
        if len(rows) == max_rows + HEADER_ROWS:
            raise TooBig(f"{max_rows:,} rows")
        rows.append(Row(number, tuple(cells[:MAX_COLUMNS])))
    if not rows:
        raise Unreadable("That file is empty.")
    return rows


def _records(text: str) -> Iterator[list[str]]:
    candidates = SEPARATORS
    # Only a hint: a spreadsheet that saves the file with another separator may keep the line.
    if declared := SEPARATOR_LINE.match(text):
        text, candidates = text[declared.end() :], declared["separator"] + SEPARATORS
    separator = max(candidates, key=lambda one: _fit(text[:50_000], one))
    lines, done = _split(text, separator), 0
    # A second, strict reader would refuse harmless quotes, so only runs of lines go to one.
    raw = io.StringIO(text, newline="")
    for number, (cells, line) in enumerate(lines, start=1):
        taken = list(islice(raw, line - done))
        if len(taken) > 1:
            _check_quotes(taken, separator, number)
        done = line
        yield [escapes.from_csv(cell) for cell in cells]


def _split(text: str, separator: str) -> Iterator[tuple[list[str], int]]:
    """Each record, with the line on which it ends."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            yield cells, reader.line_num
    except csv.Error:
        raise Unreadable(
            f"A cell near line {reader.line_num} is too long. Is a quotation mark left open?"
        ) from None


def _fit(start: str, separator: str) -> tuple[int, int]:
    widths = [len(cells) for cells, _ in islice(_split(start, separator), 2 * HEADER_ROWS)]
    return sum(width > 1 for width in widths), sum(widths)


def _check_quotes(lines: list[str], separator: str, number: int) -> None:
    """A stray quotation mark would silently swallow the rows below it."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise BadRow(number, "a quotation mark is opened and never closed.") from None
