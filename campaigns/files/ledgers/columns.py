"""Gives each column a role: the GM's answer, or else its header's, or else the likeliest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from campaigns.files.cells import is_number, tidy, words
from campaigns.files.errors import TooBig, Unreadable, quoted
from campaigns.files.ledgers import amounts, grids, headers, labels
from campaigns.files.ledgers.choices import Choices, Role, RowRole
from campaigns.files.ledgers.layout import Layout
from campaigns.files.ledgers.sheet import Column, Sheet, Unused
from campaigns.files.ledgers.vocabulary import CHARACTERS, DESCRIPTIONS, HEADERS
from campaigns.files.tables import Row

MAX_ROWS = 50_000
SINGLE = (Role.HOLDER, Role.CHARACTER, Role.DATE, Role.CURRENCY, Role.DIRECTION)
PREFERENCE = {header: rank for rank, header in enumerate(HEADERS)}
UNEXPLAINED = "the header is not a known one"

T = TypeVar("T")


def read_sheet(table: list[Row], choices: Choices, outside: Sequence[Row] = ()) -> Sheet:
    """`outside` is what a page says around its table."""
    header = headers.find_header(table, choices)
    unused = headers.rows_apart(table, header) | {row.number: Unused.OUTSIDE for row in outside}
    if missing := set(choices.rows) - {row.number for row in table}:
        raise Unreadable(f"There is nothing in row {min(missing)}.")
    unused |= {row: Unused.CHOSEN for row, role in choices.rows.items() if role == RowRole.IGNORE}
    rows = [row for row in table if row.number > header.number and row.number not in unused]
    if len(rows) > MAX_ROWS:
        raise TooBig(f"{MAX_ROWS:,} rows")
    layout = _by_headers(header, rows, choices)
    _work_out(layout)
    unread = _leave_out_the_rest(layout)
    columns = [replace(column, why=_why(layout, column)) for column in layout.columns]
    return Sheet(header, rows, columns, [columns[i] for i in unread], layout.doubts(), unused)


def currency_slug(name: str, choices: Choices) -> str:
    if slug := choices.slug(name):
        return slug
    known = ", ".join(choices.currencies.values())
    raise Unreadable(f"This campaign has no currency called {quoted(name)}. It has {known}.")


def _by_headers(header: Row, rows: list[Row], choices: Choices) -> Layout:
    roles = _by_index(choices.roles, header)
    currencies = _by_index(choices.column_currencies, header)
    columns, unknown = [], set()
    for index, cell in enumerate(header.cells):
        role, currency = headers.recognise(cell, choices)
        if index in currencies:
            role, currency = role or Role.AMOUNT, currency_slug(currencies[index], choices)
        if role is None:
            unknown.add(index)
        columns.append(Column(index, tidy(cell), roles.get(index, role or Role.IGNORE), currency))
    return Layout(columns, rows, choices, unknown=unknown, chosen={*roles, *currencies})


def _by_index(chosen: Mapping[str | int, T], header: Row) -> dict[int, T]:
    """`#3` is the third column, for one with no header of its own."""
    places = {f"#{index + 1}": index for index in range(len(header.cells))}
    named = [words(cell) for cell in header.cells]
    found = {}
    for key, choice in chosen.items():
        if isinstance(key, str) and key in places and key not in header.cells:
            found[places[key]] = choice
        elif isinstance(key, str) and words(key) in named:
            found[named.index(words(key))] = choice
        elif isinstance(key, int) and key in range(len(named)):
            found[key] = choice
        else:
            there = ", ".join(quoted(cell) for cell in header.cells if cell.strip())
            raise Unreadable(f"No column is called {quoted(str(key))}. The headers are {there}.")
    return found


def _work_out(layout: Layout) -> None:
    """Each step relies on what those before it have found."""
    labels.find_dates(layout)
    labels.find_currencies(layout)
    _pair_characters(layout)
    amounts.find_openings(layout)
    _drop_rivals(layout)
    grids.find_grid(layout)
    labels.find_holder(layout)
    amounts.find_points(layout)
    amounts.find_totals(layout)
    amounts.find_repeats(layout)
    amounts.find_named_changes(layout)
    labels.find_kinds(layout)
    labels.find_character(layout)
    amounts.find_balance(layout)
    amounts.find_missing_changes(layout)
    amounts.find_spends(layout)
    amounts.question_lone_balances(layout)


def _pair_characters(layout: Layout) -> None:
    holders = layout.having(Role.HOLDER)
    characters = [column for column in holders if words(column.header) in CHARACTERS]
    if len(characters) < len(holders) and not any(c.index in layout.chosen for c in characters):
        for column in characters:
            layout.settle(column, Role.CHARACTER)


def _drop_rivals(layout: Layout) -> None:
    """A row has one holder and one date, and one balance in each currency."""

    def rank(column: Column) -> tuple[bool, bool, int]:
        preference = PREFERENCE.get(words(column.header), len(PREFERENCE))
        is_total = headers.parts(column.header)[:1] == ["total"]
        return column.index not in layout.chosen, is_total, preference

    winners: dict[tuple[Role, str], Column] = {}
    for column in sorted(layout.having(*SINGLE, Role.BALANCE), key=rank):
        winner = winners.setdefault((column.role, column.currency), column)
        if winner is not column and column.role == Role.DIRECTION:
            layout.reopen(column)
        if winner is not column:
            why = f"{quoted(winner.name)} is read instead"
            layout.columns[column.index] = replace(column, role=Role.IGNORE, why=why)


def _leave_out_the_rest(layout: Layout) -> list[int]:
    """Returns the places of those that hold numbers."""
    if layout.is_unsure and not layout.having(Role.NOTE):
        prose = [each for each in layout.open_text if not layout.of(each).could_be_names]
        for column in prose[:1]:
            layout.propose(column, Role.NOTE, "taken for the notes")
    unread = []
    for column in layout.open:
        if layout.of(column).is_text and words(column.header) in DESCRIPTIONS:
            layout.settle(column, Role.IGNORE)
            continue
        layout.propose(column, Role.IGNORE, "left out", is_slight=True)
        layout.columns[column.index] = replace(layout.columns[column.index], why=UNEXPLAINED)
        if any(map(is_number, layout.of(column).values)):
            unread.append(column.index)
    return unread


def _why(layout: Layout, column: Column) -> str:
    if column.role not in (Role.IGNORE, Role.TOTAL) or not layout.of(column).values:
        return ""
    if column.role == Role.TOTAL:
        return "a total would count the same points again"
    if column.index in layout.chosen:
        return column.why or "you chose so"
    return column.why or "the ledger has no place for that"
