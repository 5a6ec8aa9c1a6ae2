"""Reads each number on a sheet, with whose it is and what it counts."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache
from typing import NamedTuple

from campaigns.files.cells import whole_number, words
from campaigns.files.dates import read_dates
from campaigns.files.errors import BadRow, TooBig, Unreadable, quoted
from campaigns.files.ledgers.choices import AMOUNTS, CHANGES, Choices, KindMeaning, Role
from campaigns.files.ledgers.columns import currency_slug
from campaigns.files.ledgers.holders import Holders
from campaigns.files.ledgers.kinds import Kinds, is_notes
from campaigns.files.ledgers.sheet import Column, Sheet, Unused
from campaigns.files.ledgers.totals import Numbered, Totals, sums_of
from campaigns.files.ledgers.vocabulary import SUMMARIES, THE_PARTY, TICKS, TOTALS, UNDATED
from campaigns.files.tables import Row, check_fits
from rules.imports import name_key

MAX_FIGURES = 300_000
NO_DATE = UNDATED | TOTALS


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


class Nobodys(Unreadable):
    """Read the file again with a `holder`, or a column of names."""

    code = "nobodys"

    def __init__(self) -> None:
        super().__init__("Whose points are these? Name the holder, or the column of names.")


class NoPoints(Unreadable):
    """Read the file again with a role for one of its columns."""

    code = "no_points"


class Figures:
    """A sheet's `records`, in file order, and apart from them its `totals` and `unused` rows."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self.sheet, self._choices = sheet, choices
        # A balance follows its row's changes, wherever its column stands.
        self._columns = sheet.having(*CHANGES) + sheet.having(Role.BALANCE)
        self._notes = sheet.having(Role.NOTE) + list(filter(is_notes, sheet.having(Role.DIRECTION)))
        self._index = {column.role: column.index for column in sheet.columns}
        # Labels repeat down a sheet, so each is worked out once.
        self._words, self._slug = cache(words), cache(choices.slug)
        self._check_columns()
        self._currency = self._default_currency()
        self._kinds, self._totals = Kinds(sheet, choices), Totals(sheet, choices)
        self._holders = Holders(sheet, choices)
        self._count = 0
        self.unused = dict(sheet.unused)
        self.records, self.totals = self._read()
        self.played = self._holders.played
        self.doubts = [*self._kinds.doubts, *self._holders.doubts, *self._totals.doubts]

    def _read(self) -> tuple[list[Record], list[Record]]:
        numbered = list(self._numbered())
        summing = self._totals.among(numbered)
        self.unused |= dict.fromkeys(summing, Unused.TOTALS)
        plain = [each for each in numbered if each.row.number not in summing]
        # Some write every spend with a minus. Among plain ones, a minus is a refund.
        self._unsigned = {
            column
            for column in self.sheet.having(Role.SPENT)
            if any(each.numbers.get(column, 0) > 0 for each in plain)
        }
        dates = {each.row.number: self._cell(each.row, Role.DATE) for each in plain}
        dated = {row: cell for row, cell in dates.items() if self._words(cell) not in NO_DATE}
        days = read_dates(dated, self._choices.date_order, self._choices.year)
        records = [self._record(each, days.get(each.row.number)) for each in plain]
        if across := self._days_across():
            records = [part for record in records for part in _by_column(record, across)]
        written = sums_of(plain) if summing else {}
        totals = (each for each in numbered if each.row.number in summing)
        return records, [self._total(each, written) for each in totals]

    def _numbered(self) -> Iterator[Numbered]:
        count = 0
        for row in self.sheet.rows:
            check_fits(row, self.sheet.header)
            if self._totals.label(row) in SUMMARIES:
                self.unused[row.number] = Unused.SUMMARY
            elif self._kinds.of(row) == KindMeaning.IGNORE:
                self.unused[row.number] = Unused.CHOSEN
            elif numbers := self._numbers(row):
                _check_count(count := count + len(numbers))
                yield Numbered(row, numbers)
            else:
                self.unused[row.number] = Unused.NO_AMOUNT

    def _numbers(self, row: Row) -> dict[Column, int]:
        return {
            column: value
            for column in self._columns
            if row.cell(column.index) and (value := self._number(row, column)) is not None
        }

    def _number(self, row: Row, column: Column) -> int | None:
        cell = row.cell(column.index)
        if column.currency in self._choices.single_currencies and self._words(cell) in TICKS:
            return TICKS[self._words(cell)]
        return whole_number(cell, row=row.number, column=column.name, point=self._choices.point)

    def _check_columns(self) -> None:
        if not self._columns:
            raise NoPoints("No column of points was found. Say which is the amount or balance.")
        unowned = any(column.role != Role.PLAYER for column in self._columns)
        has_names = self.sheet.having(Role.HOLDER, Role.CHARACTER)
        if unowned and not has_names and not self._choices.holder.strip():
            raise Nobodys

    def _default_currency(self) -> str:
        """Gained and Spent beside a balance headed Fortune are Fortune too."""
        balances = self.sheet.having(Role.BALANCE)
        if len(balances) == 1 and balances[0].currency and Role.AMOUNT not in self._index:
            return balances[0].currency
        changes = {column.currency for column in self.sheet.having(*CHANGES)}
        if len(changes) == 1 and "" not in changes:
            return changes.pop()
        if self._choices.currency:
            return currency_slug(self._choices.currency, self._choices)
        return next(iter(self._choices.currencies)) if len(self._choices.currencies) == 1 else ""

    def _days_across(self) -> dict[int, date]:
        """The day of each column that has one for its header, by the column's index."""
        headers = {column.index: column.header for column in self.sheet.having(Role.DATED)}
        try:
            return read_dates(headers, self._choices.date_order, self._choices.year)
        except BadRow as refusal:
            # It took the columns for rows.
            refusal.args = (f"Row {self.sheet.header.number}:{str(refusal).partition(':')[2]}",)
            refusal.row = self.sheet.header.number
            raise

    def _record(self, numbered: Numbered, day: date | None) -> Record:
        row, figures = numbered.row, []
        for column, value in self._signed(numbered):
            if not (currency := self._row_currency(row, column) or self._currency):
                raise BadRow(row.number, "which currency are these points? Choose one.")
            named = column.name if column.role == Role.PLAYER else ""
            for holder, share in self._holders.shares(row, named, currency, value):
                figures.append(Figure(column, holder, self._as_held(holder, currency), share))
        self._count += len(figures)
        _check_count(self._count)
        notes = (row.cell(column.index).replace("\0", "").strip() for column in self._notes)
        return Record(row.number, day, ": ".join(dict.fromkeys(filter(None, notes))), figures)

    def _as_held(self, holder: str, currency: str) -> str:
        """Beside `Party`, a figure under Gold is the party's gold, and no new character's."""
        shared = self._choices.party_currencies.get(currency)
        if not shared or self._words(holder) not in THE_PARTY:
            return currency
        return currency if name_key(holder) in self._choices.characters else shared

    def _total(self, numbered: Numbered, written: Mapping[Column, int]) -> Record:
        """A spreadsheet's own sum knows nothing of kinds or of shared rows, and is no slip."""
        row, figures = numbered.row, []
        is_anyones = self._totals.label(row) and row.number not in self._choices.rows
        name = self._cell(row, Role.HOLDER) if is_anyones else ""
        for column, value in self._signed(numbered):
            if column.role in AMOUNTS and value == written[column]:
                continue
            holder = self._holders.spell(column.name if column.role == Role.PLAYER else name)
            figures.append(Figure(column, holder, self._row_currency(row, column), value))
        return Record(row.number, None, "", figures)

    def _signed(self, numbered: Numbered) -> Iterator[tuple[Column, int]]:
        subtracts = self._kinds.of(numbered.row) == KindMeaning.SUBTRACT
        for column, value in numbered.numbers.items():
            if column.role == Role.SPENT and column in self._unsigned:
                yield column, -value
            else:
                yield column, -abs(value) if subtracts and column.role in AMOUNTS else value

    def _row_currency(self, row: Row, column: Column) -> str:
        cell = self._cell(row, Role.CURRENCY)
        if column.currency or not cell.strip() or self._words(cell) in TOTALS:
            return column.currency
        if slug := self._slug(cell):
            return slug
        raise BadRow(row.number, f"this campaign has no currency called {quoted(cell)}.")

    def _cell(self, row: Row, role: Role) -> str:
        return row.cell(self._index[role]) if role in self._index else ""


def _check_count(count: int) -> None:
    if count > MAX_FIGURES:
        raise TooBig(f"{MAX_FIGURES:,} numbers")


def _by_column(record: Record, days: dict[int, date]) -> list[Record]:
    """One row with dates across the top is a record for each. Its balance stays with the last."""
    parts: dict[date | None, list[Figure]] = {}
    balances = [figure for figure in record.figures if figure.column.role == Role.BALANCE]
    for figure in record.figures:
        if figure.column.role != Role.BALANCE:
            parts.setdefault(days.get(figure.column.index, record.day), []).append(figure)
    ordered = sorted(parts, key=lambda day: day or date.min) or [record.day]
    parts.setdefault(ordered[-1], []).extend(balances)
    return [record._replace(day=day, figures=parts[day]) for day in ordered]
