"""Adds the figures up, and holds them against the balances and totals that the sheet states."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import product
from typing import NamedTuple

from campaigns.files.cells import words
from campaigns.files.errors import BadRow, quoted
from campaigns.files.ledgers.choices import Role
from campaigns.files.ledgers.figures import Figure, Record
from campaigns.files.ledgers.vocabulary import TOTALS
from rules.errors import BadInput
from rules.imports import Line

ADJUSTMENT = "Adjusted to the balance that the sheet states"
SHOWN = 3

Account = tuple[str, str]  # holder and currency


class Disagreement(NamedTuple):
    row: int
    column: str
    stated: int
    counted: int

    @property
    def difference(self) -> int:
        return self.stated - self.counted

    def __str__(self) -> str:
        return (
            f"Row {self.row}: {quoted(self.column)} says {self.stated:,} where the rows give "
            f"{self.counted:,}, a difference of {self.difference:+,}."
        )


class Disagreeing(BadInput):
    """Read the file again with a `trust`."""

    code = "disagreeing"

    def __init__(self, disagreements: list[Disagreement]) -> None:
        self.disagreements = disagreements
        told = [str(one) for one in disagreements[:SHOWN]]
        if rest := disagreements[SHOWN:]:
            told.append(f"There are {len(rest):,} more.")
        super().__init__(" ".join([*told, "Say whether to trust the rows or the stated balances."]))


class Tally:
    """Follows the stated balances, so that one slip is reported once and not on every later row.

    Without the lines noted as `adjustments`, by their place in `lines`, it follows the rows.
    """

    def __init__(self, records: Iterable[Record]) -> None:
        self.lines: list[Line] = []
        self.adjustments: set[int] = set()
        self.disagreements: list[Disagreement] = []
        self.balances: dict[Account, int] = {}
        self.unplaced: BadRow | None = None
        self._changing: set[str] = set()
        self._stating: set[Account] = set()
        self._day: date | None = None
        for record in records:
            self._day = record.day or self._day
            for figure in record.figures:
                self._take(record, figure)

    def _take(self, record: Record, figure: Figure) -> None:
        account = figure.holder, figure.currency
        if figure.column.role != Role.BALANCE:
            self._changing.add(figure.currency)
            self._add(record, account, figure.value)
            return
        self._stating.add(account)
        # An opening balance, or a sheet of nothing but balances, has no rows to disagree with.
        if account not in self.balances or figure.currency not in self._changing:
            self._add(record, account, figure.value - self.balances.get(account, 0))
        elif figure.value != (counted := self.balances[account]):
            self._disagree(record, figure, counted)
            self._adjust(record, account, figure.value - counted)

    def check_totals(self, totals: list[Record], records: list[Record]) -> None:
        """A totals row sums its whole column or, part way down, the rows above it."""
        whole, above = _Sums(), _Sums()
        for record in records:
            whole.add(record)
        waiting = records[::-1]
        for total in totals:
            while waiting and waiting[-1].row < total.row:
                above.add(waiting.pop())
            for figure in total.figures:
                scope = _scope(figure)
                if figure.value not in (whole.values[scope], above.values[scope]):
                    self._check_total(total, figure, whole)

    def _check_total(self, total: Record, figure: Figure, whole: "_Sums") -> None:
        scope = _scope(figure)
        accounts = whole.accounts[scope]
        is_balance = figure.column.role == Role.BALANCE
        counted = (
            sum(map(self.balances.__getitem__, accounts)) if is_balance else whole.values[scope]
        )
        if figure.value == counted:
            return
        self._disagree(total, figure, counted)
        if not is_balance and accounts & self._stating:
            return  # the running balance has already had its say
        if len(accounts) == 1:
            whole.values[scope] = figure.value
            self._adjust(total, next(iter(accounts)), figure.value - counted)
        else:
            problem = "the total does not say whose points differ. Trust the rows, or correct it."
            self.unplaced = BadRow(total.row, problem)

    def _add(self, record: Record, account: Account, amount: int) -> None:
        self.balances[account] = self.balances.get(account, 0) + amount
        if amount:
            self.lines.append(Line(record.row, *account, amount, record.day, record.note))

    def _adjust(self, record: Record, account: Account, amount: int) -> None:
        self.adjustments.add(len(self.lines))
        self._add(record._replace(day=self._day, note=ADJUSTMENT), account, amount)

    def _disagree(self, record: Record, figure: Figure, counted: int) -> None:
        found = Disagreement(record.row, figure.column.header, figure.value, counted)
        self.disagreements.append(found)


Scope = tuple[int, str, str]  # a column, then a holder and a currency or "" for all


def _scope(total: Figure) -> Scope:
    holder = "" if words(total.holder) in TOTALS else total.holder
    return total.column.index, holder, total.currency


class _Sums:
    def __init__(self) -> None:
        self.values: Counter[Scope] = Counter()
        self.accounts: defaultdict[Scope, set[Account]] = defaultdict(set)

    def add(self, record: Record) -> None:
        for column, holder, currency, value in record.figures:
            for scope in product([column.index], (holder, ""), (currency, "")):
                self.values[scope] += value
                self.accounts[scope].add((holder, currency))
