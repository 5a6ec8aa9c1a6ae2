"""Reads each number on a sheet, with whose it is and what it counts."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import NamedTuple

from campaigns.files.cells import is_blank, tidy, whole_number, words
from campaigns.files.dates import read_dates
from campaigns.files.errors import BadRow, TooBig, Unreadable, quoted
from campaigns.files.ledgers.choices import CHANGES, FIGURES, Choices, Role
from campaigns.files.ledgers.columns import Column, Sheet, currency_slug
from campaigns.files.ledgers.vocabulary import SPENDING, SUMMARIES, TOTALS, UNDATED
from campaigns.files.tables import Row, check_fits
from rules.imports import name_key
from rules.names import MAX_NAME

MAX_FIGURES = 300_000


class Figure(NamedTuple):
    """A spend is negative. On a totals row, an empty holder or currency means all of them."""

    column: Column
    holder: str
    currency: str
    value: int


class Record(NamedTuple):
    row: int
    day: date | None
    note: str
    figures: list[Figure]


class Figures:
    """A sheet's `records`, in file order, and apart from them its `totals` rows."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self._sheet, self._choices = sheet, choices
        # A balance follows its row's changes, wherever its column stands.
        self._columns = sheet.having(*CHANGES) + sheet.having(Role.BALANCE)
        self._labels = [column for column in sheet.columns if column.role not in FIGURES]
        self._notes = sheet.having(Role.NOTE)
        self._index = {column.role: column.index for column in sheet.columns}
        self._spellings: dict[str, str] = {}
        # Names and labels repeat down a sheet, so each is worked out once.
        self._words, self._slug, self._name = cache(words), cache(choices.slug), cache(self._spell)
        self._check_columns()
        self._currency = self._default_currency()
        self._spent_signs = {
            column: self._spent_sign(column) for column in sheet.having(Role.SPENT)
        }
        self.records, self.totals = self._read()

    def _read(self) -> tuple[list[Record], list[Record]]:
        rows: list[tuple[Row, list[Figure]]] = []
        totals, count = [], 0
        for row in self._sheet.rows:
            check_fits(row, self._sheet.header)
            label = self._label(row)
            figures = [] if label in SUMMARIES else list(self._figures(row))
            if (count := count + len(figures)) > MAX_FIGURES:
                raise TooBig(f"{MAX_FIGURES:,} numbers")
            if label or self._sums_up(row, figures, rows):
                totals.append(Record(row.number, None, "", figures))
            elif figures:
                rows.append((row, figures))
        dates = {row.number: self._cell(row, Role.DATE) for row, _ in rows}
        dated = {row: cell for row, cell in dates.items() if self._words(cell) not in UNDATED}
        days = read_dates(dated, self._choices.date_order, self._choices.year)
        return [self._record(row, figures, days.get(row.number)) for row, figures in rows], totals

    def _check_columns(self) -> None:
        if not self._columns:
            raise Unreadable("No column of points was found. Say which is the amount or balance.")
        unowned = any(column.role != Role.PLAYER for column in self._columns)
        if unowned and Role.HOLDER not in self._index and not self._choices.holder.strip():
            raise Unreadable("Whose points are these? Name the holder, or the column of names.")

    def _default_currency(self) -> str:
        """Gained and Spent beside a balance headed Fortune are Fortune too."""
        balances = self._sheet.having(Role.BALANCE)
        if len(balances) == 1 and balances[0].currency and Role.AMOUNT not in self._index:
            return balances[0].currency
        changes = {column.currency for column in self._sheet.having(*CHANGES)}
        if len(changes) == 1 and "" not in changes:
            return changes.pop()
        if self._choices.currency:
            return currency_slug(self._choices.currency, self._choices)
        return next(iter(self._choices.currencies)) if len(self._choices.currencies) == 1 else ""

    def _spent_sign(self, column: Column) -> int:
        """Some write every spend with a minus. Among plain ones, a minus is a refund."""
        values = (self._value(row, column) or 0 for row in self._sheet.rows if not self._label(row))
        return -1 if any(value > 0 for value in values) else 1

    def _label(self, row: Row) -> str:
        """The word that marks a totals row. A note may say Total too, so a date overrules it."""
        for column in self._labels:
            label = self._words(row.cell(column.index))
            if label in TOTALS or label in SUMMARIES:
                dated = column.role != Role.DATE and not is_blank(self._cell(row, Role.DATE))
                return "" if dated else label
        return ""

    def _sums_up(
        self, row: Row, figures: list[Figure], above: list[tuple[Row, list[Figure]]]
    ) -> bool:
        """Whether this is a last row of sums that nobody labelled."""
        if row is not self._sheet.rows[-1] or len(above) < 2 or not self._labels:
            return False
        if not all(is_blank(row.cell(column.index)) for column in self._labels):
            return False
        sums = dict.fromkeys((column.index for column in self._columns), 0)
        for _, earlier in above:
            for figure in earlier:
                sums[figure.column.index] += figure.value
        return all(figure.value == sums[figure.column.index] for figure in figures)

    def _figures(self, row: Row) -> Iterator[Figure]:
        spending = self._words(self._cell(row, Role.DIRECTION)) in SPENDING
        for column in self._columns:
            if (value := self._value(row, column)) is None:
                continue
            if column.role == Role.SPENT:
                value *= self._spent_signs[column]
            elif spending and column.role == Role.AMOUNT:
                value = -abs(value)
            holder = column.header if column.role == Role.PLAYER else self._cell(row, Role.HOLDER)
            yield Figure(column, self._name(holder), self._row_currency(row, column), value)

    def _value(self, row: Row, column: Column) -> int | None:
        cell = row.cell(column.index)
        return whole_number(cell, row=row.number, column=column.header) if cell else None

    def _row_currency(self, row: Row, column: Column) -> str:
        cell = self._cell(row, Role.CURRENCY)
        if column.currency or not cell.strip() or self._words(cell) in TOTALS:
            return column.currency
        if slug := self._slug(cell):
            return slug
        raise BadRow(row.number, f"this campaign has no currency called {quoted(cell)}.")

    def _record(self, row: Row, figures: list[Figure], day: date | None) -> Record:
        notes = (row.cell(column.index).replace("\0", "").strip() for column in self._notes)
        note = ": ".join(dict.fromkeys(filter(None, notes)))
        return Record(row.number, day, note, [self._owned(figure, row) for figure in figures])

    def _owned(self, figure: Figure, row: Row) -> Figure:
        holder = figure.holder or self._name(self._choices.holder)
        currency = figure.currency or self._currency
        if not holder:
            raise BadRow(row.number, "there are points but no name.")
        if len(holder) > MAX_NAME:
            raise BadRow(row.number, f"the name {quoted(holder)} is over {MAX_NAME} characters.")
        if not currency:
            raise BadRow(row.number, "which currency are these points? Choose one.")
        return Figure(figure.column, holder, currency, figure.value)

    def _cell(self, row: Row, role: Role) -> str:
        return row.cell(self._index[role]) if role in self._index else ""

    def _spell(self, name: str) -> str:
        """MARA is Mara, if that came first."""
        return self._spellings.setdefault(name_key(tidy(name)), tidy(name))
