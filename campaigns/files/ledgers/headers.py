"""Finds the row of headers, and what their words say."""

import re

from campaigns.files.cells import is_blank, is_number, words
from campaigns.files.dates import LEAP_YEAR, is_date
from campaigns.files.ledgers.choices import FIGURES, Choices, Role
from campaigns.files.ledgers.sheet import Unused
from campaigns.files.ledgers.vocabulary import (
    GAINING,
    HEADERS,
    LIFETIME,
    SPENDING,
    UNITS,
    UNLIKELY_NAMES,
)
from campaigns.files.tables import HEADER_ROWS, Row

PLACE = re.compile(r"#\d+$")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def find_header(table: list[Row], choices: Choices) -> Row:
    """The row that is most like one: titles and export details may stand above it.

    A table that has none gets blank headers, as row 0.
    """
    named = {words(key) for key in choices.roles if isinstance(key, str) and not PLACE.match(key)}

    def likeness(row: Row) -> tuple[bool, int, int]:
        cells = [cell for cell in row.cells if not is_blank(cell)]
        known = sum(bool(recognise(cell, choices)[0]) or words(cell) in named for cell in cells)
        return len(cells) > 1 and not any(map(is_number, cells)), known, len(set(cells))

    candidates = [row for row in table[:HEADER_ROWS] if row.number not in choices.rows]
    header = max(candidates or table[:1], key=likeness)
    only_words, known, _ = likeness(header)
    width = max(len(row.cells) for row in table)
    if only_words or known or (width == 1 and not is_number(header.cell(0))):
        return header
    return Row(0, ("",) * width)


def rows_apart(table: list[Row], header: Row) -> dict[int, Unused]:
    """The rows that are no part of the table under `header`.

    Some exports mix two tables, and give each row its type. The second table then has
    headers of its own, in the first row of its type.
    """
    roles = [HEADERS.get(words(cell)) for cell in header.cells]
    types = roles.index(Role.DIRECTION) if Role.DIRECTION in roles else None
    apart, is_other = {}, dict[str, bool]()
    for row in table:
        if row.number < header.number:
            apart[row.number] = Unused.ABOVE
        elif row.cells == header.cells:
            apart[row.number] = Unused.HEADERS
        elif types is not None and (its_type := row.cell(types).strip()):
            if its_type not in is_other:
                is_other[its_type] = _holds_headers(row, its_type)
            if is_other[its_type]:
                apart[row.number] = Unused.OTHER_TABLE
    apart.pop(header.number, None)
    return apart


def _holds_headers(row: Row, its_type: str) -> bool:
    cells = [cell for cell in row.cells if not is_blank(cell) and cell.strip() != its_type]
    known = sum(words(cell) in HEADERS for cell in cells)
    is_ours = words(its_type) in GAINING | SPENDING
    return known > 1 and not is_ours and not any(is_number(c) or is_day(c) for c in cells)


def parts(header: str) -> list[str]:
    """`lifetimeGained` has two."""
    return words(HUMP.sub(" ", header)).replace("all time", "alltime").split()


def recognise(header: str, choices: Choices) -> tuple[Role | None, str]:
    """The role and currency that a header names: Points, Fortune, or Fortune spent."""
    if slug := choices.meant_by(header):
        return Role.AMOUNT, slug
    split = parts(header)
    if role := HEADERS.get(words(header)) or HEADERS.get(" ".join(split)):
        return role, ""
    if (len(split) > 1 and LIFETIME.intersection(split)) or split == ["lifetime"]:
        return Role.TOTAL, choices.meant_by(
            " ".join(part for part in split if part not in LIFETIME)
        )
    for word, rest in ((split[-1:], split[:-1]), (split[:1], split[1:])):
        role, subject = HEADERS.get("".join(word)), " ".join(rest)
        if role in FIGURES and (choices.meant_by(subject) or subject in UNITS):
            if role == Role.AMOUNT and HEADERS.get(subject) == Role.BALANCE:
                role = Role.BALANCE
            return role, choices.meant_by(subject)
    return None, ""


def hint(header: str) -> Role | None:
    """What one word of an unknown header suggests, as in `DKP spent`."""
    split = set(parts(header))
    roles = {HEADERS.get(part) or UNLIKELY_NAMES.get(part) for part in split}
    if Role.TOTAL in roles:
        roles.add(Role.BALANCE)
    if Role.SPENT in roles or split & SPENDING:
        return Role.SPENT
    if Role.GAINED in roles or split & GAINING:
        return Role.GAINED
    return next((role for role in (Role.BALANCE, Role.AMOUNT) if role in roles), None)


def is_day(cell: str) -> bool:
    """A date that could not be an amount, with or without its year."""
    if is_number(cell) or not any(map(str.isdigit, cell)):
        return False
    return is_date(cell) or is_date(f"{cell} {LEAP_YEAR}")
