"""Names, headers and whole numbers, as people type them."""

import re
import unicodedata
from decimal import Decimal
from enum import StrEnum

from campaigns.files.errors import BadRow, quoted
from rules import names
from rules.currency import MAX_AMOUNT

BLANKS = {"", "-", "–", "—", "−"}
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ufeff]")
PLAIN_SIGNS = str.maketrans("−–—‐‑－＋，．’\xa0\u202f\u2009", "------+,.'   ")
SIGNED = re.compile(
    r"(?P<before>[+-]?) ?(?P<digits>[\d.,][\d.,' ]*?(?:e[+-]?\d\d?)?)(?P<after>-?)"
    r"(?: ?(?:pts?|points?|xp|exp|gp|gold)\.?)?"
)
# Each spelling of a number, with the marks that only group its thousands.
SPELLINGS = (
    (re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?"), ","),
    (re.compile(r"[1-9]\d{0,2}([ ']\d{3})+([.,]\d+)?"), " '"),
    (re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?"), "."),
    (re.compile(r"(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?"), ""),
)
POINT_OR_THOUSANDS = re.compile(r"(?<![\d.,' ])[1-9]\d{0,2}\.\d{3}(?![\d.,]|[eE][+-]?\d)")
LONGEST_NUMBER = 40


class Point(StrEnum):
    """What the point in `1.000` means. German groups thousands with it."""

    THOUSANDS = "thousands"
    DECIMAL = "decimal"


class AmbiguousPoint(BadRow):
    """Read the file again with a `Point`."""

    # What programs have always been given for it.
    code = BadRow.code


def tidy(cell: str) -> str:
    """One line with single spaces, composed accents and nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", cell).split()))


def fold(cell: str) -> str:
    """What two spellings of one name share. Accents stay: Zoe may not be Zoë."""
    return names.loose_key(INVISIBLE.sub("", cell))


def words(cell: str) -> str:
    """A header or label without its case and punctuation: `Player_Points:` is `player points`."""
    folded = fold(cell)
    return " ".join(re.findall(r"[^\W_]+", folded)) or folded


def is_blank(cell: str) -> bool:
    return tidy(cell) in BLANKS


def is_number(cell: str) -> bool:
    return _number(cell) is not None


def whole_number(cell: str, *, row: int, column: str, point: Point | None = None) -> int | None:
    """None for a blank. A fraction is refused, never rounded."""
    if cell.isdecimal() and len(cell) < len(str(MAX_AMOUNT)):
        return int(cell)
    if is_blank(cell):
        return None
    number = _number(cell)
    if number is not None and POINT_OR_THOUSANDS.search(cell.replace(" ", "")):
        if point is None:
            problem = "could be thousands or a fraction."
            raise AmbiguousPoint(row, f"{quoted(cell)} under {quoted(column)} {problem}")
        if point == Point.DECIMAL:
            number /= 1000
    if number is None:
        problem = "is not a number."
    elif number != number.to_integral_value():
        problem = "is not a whole number."
    elif abs(number) > MAX_AMOUNT:
        problem = f"is beyond the limit of {MAX_AMOUNT:,}."
    else:
        return int(number)
    raise BadRow(row, f"{quoted(cell)} under {quoted(column)} {problem}")


def _number(cell: str) -> Decimal | None:
    text = tidy(cell).translate(PLAIN_SIGNS).lower()
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    found = SIGNED.fullmatch(text) if len(text) <= LONGEST_NUMBER else None
    if not found or (found["before"] and found["after"]):
        return None
    sign = found["before"] or found["after"]
    for spelling, grouping in SPELLINGS:
        if spelling.fullmatch(found["digits"]):
            digits = "".join(mark for mark in found["digits"] if mark not in grouping)
            return Decimal(sign + digits.replace(",", "."))
    return None
