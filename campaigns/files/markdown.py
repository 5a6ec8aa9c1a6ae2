"""Tables drawn with bars, as a wiki or a chat shows them."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from campaigns.files.errors import TooBig

MAX_CELLS = 1_000_000
# Formatting is slow to undo: some 40 µs for each mark that opens nothing.
MAX_FORMATTED_MB = 1
MAX_MARKS = 50_000
BARS = "|│┃║"
BAR = re.compile(r"(?<!\\)[|│┃║]")
QUOTE_MARKS = " \t>"
BORDER = re.compile(r"[-=:+|\s\u2500-\u257f]+")
DASH = re.compile(r"[-=─━═]")
# The rule under a header, or else two lines running that have a bar at each end.
TABLE = re.compile(
    r"^[ \t>]*+(?:\|[ :]*+-++[ :]*+\||:?-++[ :]*+\|[ :]*+-)"
    r"|^[ \t>]*+[|│┃║].*[|│┃║][ \t]*+\n[ \t>]*+[|│┃║+├┣╠╞┡]",
    re.MULTILINE,
)
FORMATTED = re.compile(r"[*_`\[\\&]")
LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
# The bar in [[Page|Name]] parts no cells.
BARRED_LINK = re.compile(r"(\[\[[^\[\]|\\]*)\|(?=[^\[\]|]*\]\])")

Line = tuple[int, list[str]]


class MarkdownPage(NamedTuple):
    """By line number. `outside` is every other line that says something, each as one cell."""

    table: list[Line]
    outside: list[Line]


def has_table(text: str) -> bool:
    found = TABLE.search(_with_plain_breaks(text)) if any(bar in text for bar in BARS) else None
    # One inside quotation marks is a note in a CSV file.
    return found is not None and found.string.count('"', 0, found.start()) % 2 == 0


def read(text: str) -> MarkdownPage:
    """Tables with one header are read as one. Where headers differ, the longest is the table."""
    if sum(map(text.count, BARS)) > MAX_CELLS:
        raise TooBig(f"{MAX_CELLS:,} cells in a Markdown table")
    lines = _with_plain_breaks(text).split("\n")
    tables: dict[tuple[str, ...], list[Line]] = defaultdict(list)
    header: tuple[str, ...] | None = None
    said, plain = {}, _plain_reader()
    for number, written in enumerate(lines, start=1):
        line = written.lstrip(QUOTE_MARKS).rstrip()
        if _is_border(line):
            continue
        if not BAR.search(line):
            header = header if not line else None
        else:
            cells = [plain(cell) for cell in _split(line)]
            if header is None or _starts_a_table(lines, number):
                header = tuple(cells)
            if tuple(cells) == header and tables[header]:
                continue
            tables[header].append((number, cells))
        if line and not line.startswith("```"):
            said[number] = line
    table = max(tables.values(), key=len, default=[])
    for number, _ in table:
        del said[number]
    return MarkdownPage(table, [(number, [line]) for number, line in said.items()])


def _with_plain_breaks(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_border(line: str) -> bool:
    return bool(BORDER.fullmatch(line) and DASH.search(line))


def _starts_a_table(lines: list[str], number: int) -> bool:
    """After a gap, a line with a rule under it. Without the rule, the table above goes on."""
    above, below = lines[number - 2], "".join(lines[number : number + 1])
    below = below.lstrip(QUOTE_MARKS)
    return not above.strip(QUOTE_MARKS) and _is_border(below)


def _split(line: str) -> list[str]:
    cells = BAR.split(BARRED_LINK.sub(r"\1\\|", line))
    return cells[not cells[0] : None if cells[-1] else -1]


def _plain_reader() -> Callable[[str], str]:
    """Gives a cell without its bold, links and escapes, at a cost that grows with the letters."""
    from markdown_it import MarkdownIt  # Few servers ever need it.

    # Struck-out text keeps its marks, so that a cancelled amount is not read as an amount.
    parser = MarkdownIt("commonmark", {"html": False})
    parsed = marks = 0

    @cache
    def unformatted(text: str) -> str:
        nonlocal parsed, marks
        if (parsed := parsed + len(text)) > MAX_FORMATTED_MB * 2**20:
            raise TooBig(f"{MAX_FORMATTED_MB} MB of bold, linked or otherwise formatted cells")
        if (marks := marks + len(FORMATTED.findall(text))) > MAX_MARKS:
            raise TooBig(f"{MAX_MARKS:,} formatting marks, such as * and [")
        (inline,) = parser.parseInline(WIKI_LINK.sub(r"\1", text.replace("\\|", "|")))
        return "".join(token.content for token in inline.children or ())

    def plain(cell: str) -> str:
        text = LINE_BREAK.sub(" ", cell).strip()
        return unformatted(text) if FORMATTED.search(text) else text

    return plain
