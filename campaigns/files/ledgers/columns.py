"""Finds a ledger's header, and what each column under it holds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from campaigns.files.cells import is_blank, is_number, tidy, words
from campaigns.files.dates import is_date
from campaigns.files.errors import TooBig, Unreadable, quoted
from campaigns.files.ledgers.choices import CHANGES, FIGURES, Choices, Role
from campaigns.files.ledgers.vocabulary import GAINING, HEADERS, SPENDING, UNITS
from campaigns.files.tables import HEADER_ROWS, Row

MAX_ROWS = 50_000
SAMPLE = 200
SINGLE = (Role.HOLDER, Role.DATE, Role.CURRENCY, Role.DIRECTION)
PREFERENCE = {header: rank for rank, header in enumerate(HEADERS)}

T = TypeVar("T")


@dataclass(frozen=True)
class Column:
    """`currency` is the slug of a column that holds one currency, as on a sheet of balances."""

    index: int
    header: str
    role: Role
    currency: str = ""


@dataclass(frozen=True)
class Sheet:
    """`unread` are the columns of numbers that nothing explains. The GM should hear of them."""

    header: Row
    rows: list[Row]
    columns: list[Column]
    unread: list[Column]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]


def read_sheet(table: list[Row], choices: Choices) -> Sheet:
    header = _header(table, choices)
    rows = [row for row in table if row.number > header.number and row.cells != header.cells]
    if len(rows) > MAX_ROWS:
        raise TooBig(f"{MAX_ROWS:,} rows")
    roles = _by_index(choices.roles, header)
    columns, unknown = [], []
    for index, cell in enumerate(header.cells):
        role, currency = _recognise(cell, choices)
        columns.append(Column(index, tidy(cell), roles.get(index, role or Role.IGNORE), currency))
        if role is None and index not in roles:
            unknown.append(index)
    for index, name in _by_index(choices.column_currencies, header).items():
        role = columns[index].role if index not in unknown else Role.AMOUNT
        columns[index] = replace(columns[index], role=role, currency=currency_slug(name, choices))
        unknown = [other for other in unknown if other != index]
    values = {index: _sample(rows, index) for index in unknown}
    numeric = [index for index in unknown if columns[index].header and _numeric(values[index])]
    for index, role in _inferred(columns, values, numeric).items():
        if index not in roles:
            columns[index] = replace(columns[index], role=role)
    columns = _without_rivals(columns, chosen=roles)
    ignored = [columns[index] for index in unknown if columns[index].role == Role.IGNORE]
    unread = [column for column in ignored if any(map(is_number, values[column.index]))]
    return Sheet(header, rows, columns, unread)


def currency_slug(name: str, choices: Choices) -> str:
    if slug := choices.slug(name):
        return slug
    known = ", ".join(choices.currencies.values())
    raise Unreadable(f"This campaign has no currency called {quoted(name)}. It has {known}.")


def _header(table: list[Row], choices: Choices) -> Row:
    """The row that is most like one: titles and export details may stand above it."""
    named = {words(key) for key in choices.roles if isinstance(key, str)}

    def likeness(row: Row) -> tuple[bool, int, int]:
        cells = [cell for cell in row.cells if not is_blank(cell)]
        known = sum(bool(_recognise(cell, choices)[0]) or words(cell) in named for cell in cells)
        return len(cells) > 1 and not any(map(is_number, cells)), known, len(cells)

    header = max(table[:HEADER_ROWS], key=likeness)
    only_words, known, _ = likeness(header)
    if not (only_words or known):
        raise Unreadable("No row of headers was found. Add one, such as Date, Player, Points.")
    return header


def _recognise(header: str, choices: Choices) -> tuple[Role | None, str]:
    """The role and currency that a header names: Points, Fortune, or Fortune spent."""
    if slug := choices.slug(header):
        return Role.AMOUNT, slug
    if role := HEADERS.get(words(header)):
        return role, ""
    parts = words(header).split()
    for word, rest in ((parts[-1:], parts[:-1]), (parts[:1], parts[1:])):
        role, subject = HEADERS.get("".join(word)), " ".join(rest)
        if role in FIGURES and (choices.slug(subject) or subject in UNITS):
            if role == Role.AMOUNT and HEADERS.get(subject) == Role.BALANCE:
                role = Role.BALANCE
            return role, choices.slug(subject)
    return None, ""


def _by_index(chosen: Mapping[str | int, T], header: Row) -> dict[int, T]:
    headers = [words(cell) for cell in header.cells]
    found = {}
    for key, choice in chosen.items():
        if isinstance(key, str) and words(key) in headers:
            found[headers.index(words(key))] = choice
        elif isinstance(key, int) and key in range(len(headers)):
            found[key] = choice
        else:
            there = ", ".join(quoted(cell) for cell in header.cells if cell.strip())
            raise Unreadable(f"No column is called {quoted(str(key))}. The headers are {there}.")
    return found


def _sample(rows: list[Row], index: int) -> list[str]:
    cells = dict.fromkeys(row.cell(index) for row in rows)
    return [cell for cell in list(cells)[:SAMPLE] if not is_blank(cell)]


def _numeric(values: list[str]) -> bool:
    """Mostly numbers. A slip among them is then refused with its row, not left out unseen."""
    return 0 < len(values) <= 3 * sum(map(is_number, values))


def _inferred(
    columns: list[Column], values: dict[int, list[str]], numeric: list[int]
) -> dict[int, Role]:
    """The roles that follow from what unknown columns hold, and from the sheet's shape."""
    roles = {index: role for index, cells in values.items() if (role := _role_by_content(cells))}
    present = {column.role for column in columns}
    has_names = any(cells and index not in {*roles, *numeric} for index, cells in values.items())
    could_be_grid = not present & (CHANGES - {Role.PLAYER} | {Role.HOLDER})
    # One column of numbers beside one of names is more likely a history in other words.
    if could_be_grid and (len(numeric) > 1 or not (has_names or Role.BALANCE in present)):
        roles |= dict.fromkeys(numeric, Role.PLAYER)
    if Role.PLAYER in {*present, *roles.values()}:
        roles |= {column.index: Role.IGNORE for column in columns if column.role == Role.BALANCE}
    named = [column for column in columns if column.role == Role.AMOUNT and column.currency]
    if len(named) == 1 and {Role.GAINED, Role.SPENT} <= present and Role.BALANCE not in present:
        roles[named[0].index] = Role.BALANCE
    return roles


def _role_by_content(cells: list[str]) -> Role | None:
    spelled = {words(cell) for cell in cells}
    if spelled & SPENDING and spelled & GAINING:
        return Role.DIRECTION
    if cells and all(is_date(cell) and not is_number(cell) for cell in cells):
        return Role.DATE
    return None


def _without_rivals(columns: list[Column], chosen: Mapping[int, Role]) -> list[Column]:
    """A row has one holder and one date, and one balance in each currency."""

    def rank(column: Column) -> tuple[bool, int]:
        return column.index not in chosen, PREFERENCE.get(words(column.header), len(PREFERENCE))

    winners: dict[tuple[Role, str], Column] = {}
    kept = list(columns)
    for column in sorted(columns, key=rank):
        single = column.role in SINGLE or column.role == Role.BALANCE
        if single and winners.setdefault((column.role, column.currency), column) is not column:
            kept[column.index] = replace(column, role=Role.IGNORE)
    return kept
