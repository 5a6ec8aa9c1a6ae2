"""Tells the rows that sum a sheet up from the rows that it is made of."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from campaigns.files.cells import is_blank, is_number, tidy, words
from campaigns.files.errors import quoted
from campaigns.files.ledgers.choices import FIGURES, Choices, Role, RowRole
from campaigns.files.ledgers.doubts import Doubt, DoubtAbout
from campaigns.files.ledgers.headers import is_day
from campaigns.files.ledgers.sheet import Column, Sheet
from campaigns.files.ledgers.vocabulary import SUMMARIES, TOTALS, UNLIKELY_NAMES
from campaigns.files.tables import Row

OPENING_OR_CLOSING = ("balance", "balances")
FEW, SMALL, ROUND = 3, 20, 5


class Numbered(NamedTuple):
    """A row with its numbers as they are written."""

    row: Row
    numbers: dict[Column, int]


class Totals:
    """A known word marks a totals row. In other words, only its sums can give it away."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self._sheet, self._choices, self._words = sheet, choices, cache(words)
        self._labels = [each for each in sheet.columns if each.role not in FIGURES | {Role.TOTAL}]
        self.doubts: list[Doubt] = []

    def label(self, row: Row) -> str:
        """The word that marks a totals row. A note may say Total too, so a date overrules it."""
        if chosen := self._choices.rows.get(row.number):
            return "total" if chosen == RowRole.TOTALS else ""
        for column in self._labels:
            label = self._words(row.cell(column.index))
            if label in TOTALS or label in SUMMARIES:
                dated = column.role != Role.DATE and not is_blank(self._sheet.cell(row, Role.DATE))
                return "" if dated else label
        return ""

    def among(self, rows: list[Numbered]) -> set[int]:
        """The numbers of the totals rows."""
        found = {each.row.number for each in rows if self.label(each.row)}
        found |= {each.row.number for each in rows if self._may_say_total(each.row)}
        plain = [each for each in rows if each.row.number not in found]
        if plain and rows[0].row.number in found and self._opens(rows[0], plain):
            found.remove(rows[0].row.number)
            plain.insert(0, rows[0])
        if len(plain) > 2 and plain[-1] is rows[-1] and self._closes(plain[-1], plain[:-1]):
            found.add(plain[-1].row.number)
        return found

    def _may_say_total(self, row: Row) -> bool:
        """In another language. It is asked about whether or not its numbers add up."""
        for cell in (row.cell(column.index) for column in self._labels):
            if UNLIKELY_NAMES.get(self._words(cell)) == Role.TOTAL:
                day, name = (self._sheet.cell(row, role) for role in (Role.DATE, Role.HOLDER))
                is_ordinary = is_day(day) or not (is_blank(name) or name == cell)
                if is_ordinary or row.number in self._choices.rows or self._choices.knows(cell):
                    return False
                told = f"({quoted(tidy(cell))}) may hold totals. Does it?"
                self._doubt(row, told, RowRole.TOTALS, is_slight=False)
                return True
        return False

    def _opens(self, first: Numbered, rest: list[Numbered]) -> bool:
        """A first row called Balance is what was carried over, unless it is what the rest give."""
        name = self._words(self._sheet.cell(first.row, Role.HOLDER))
        is_nobodys = self._sheet.having(Role.HOLDER) and (not name or name in TOTALS)
        if self.label(first.row) not in OPENING_OR_CLOSING or is_nobodys:
            return False
        sums = sums_of(rest)
        for column in self._sheet.having(Role.BALANCE):
            stated = [each.numbers[column] for each in rest if column in each.numbers]
            if stated and first.numbers.get(column) in (stated[0], stated[-1]):
                sums[column] = first.numbers[column]
        if any(sums[column] != value for column, value in first.numbers.items()):
            return True
        told = "is what the rows below add up to. Is it their totals, or an opening balance?"
        self._doubt(first.row, told, RowRole.TOTALS, is_slight=True)
        return False

    def _closes(self, last: Numbered, above: list[Numbered]) -> bool:
        """Whether this is a last row of sums, with no label or one that is not known."""
        sums = sums_of(above)
        changes = {c: n for c, n in last.numbers.items() if c.role != Role.BALANCE} or last.numbers
        if not self._labels or last.row.number in self._choices.rows:
            return False
        if any(sums[column] != value for column, value in changes.items()):
            return False
        cells = [tidy(last.row.cell(column.index)) for column in self._labels]
        if not (cells := [cell for cell in cells if not is_blank(cell)]):
            return True
        if not (label := self._strange_label(last.row, cells, above)):
            return False
        if TOTALS.intersection(words(label).split()):
            return True
        # Among a few names with small or round numbers, one often has as much as the others.
        is_chance = (
            len(changes) == 1 and len(above) <= FEW and all(map(_is_common, changes.values()))
        )
        is_foreign = any(doubt.stops_import for doubt in self._sheet.doubts)
        is_likely = is_foreign or not is_chance or bool(self._sheet.having(Role.DATE))
        told = f"({quoted(label)}) is the sum of the rows above. Is it their totals?"
        proposal = RowRole.TOTALS if is_likely else RowRole.POINTS
        self._doubt(last.row, told, proposal, is_slight=not is_likely)
        return is_likely

    def _strange_label(self, row: Row, cells: list[str], above: list[Numbered]) -> str:
        """The row's first word, unless a date, a session or a name shows it to be ordinary."""
        day, name = (self._sheet.cell(row, role) for role in (Role.DATE, Role.HOLDER))
        names = {self._words(self._sheet.cell(each.row, Role.HOLDER)) for each in above}
        if is_day(day) or is_number(day) or any(map(str.isdigit, cells[0])):
            return ""
        if name.strip() and (self._words(name) in names or self._choices.knows(name)):
            return ""
        return cells[0]

    def _doubt(self, row: Row, told: str, proposal: RowRole, *, is_slight: bool) -> None:
        subjects = (str(row.number),)
        self.doubts.append(
            Doubt(DoubtAbout.ROW, f"Row {row.number} {told}", proposal, subjects, is_slight)
        )


def _is_common(total: int) -> bool:
    return abs(total) <= SMALL or total % ROUND == 0


def sums_of(rows: Iterable[Numbered]) -> Counter[Column]:
    sums: Counter[Column] = Counter()
    for each in rows:
        for column, value in each.numbers.items():
            sums[column] += value
    return sums
