"""From a sheet to the lines that an import would record."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from campaigns.files.cells import fold
from campaigns.files.errors import Unreadable, quoted
from campaigns.files.ledgers.choices import Choices, Role, Trust
from campaigns.files.ledgers.doubts import Doubt
from campaigns.files.ledgers.figures import Figures, NoPoints, Record
from campaigns.files.ledgers.holders import Played
from campaigns.files.ledgers.sheet import Sheet, Unused
from campaigns.files.ledgers.tally import Account, Disagreeing, Disagreement, Tally
from rules.imports import Line
from rules.names import MAX_NOTE
from rules.words import listed


@dataclass(frozen=True)
class Ledger:
    """`lines` run oldest first and are never 0; `balances` also has those who end on nothing.

    `disagreements` are settled by `trust`. `as_written` is a second digest, which is the same
    whether the day or the month is taken to come first.
    """

    lines: list[Line]
    balances: dict[Account, int]
    disagreements: list[Disagreement]
    digest: str
    notes_cut: int
    trust: Trust | None = None
    as_written: str = ""
    doubts: list[Doubt] = field(default_factory=list)
    unused: dict[int, Unused] = field(default_factory=dict)
    played: dict[str, Played] = field(default_factory=dict)
    figures: Figures | None = field(default=None, compare=False, repr=False)
    unplaced: Exception | None = field(default=None, compare=False, repr=False)

    def check(self) -> None:
        if self.disagreements and self.trust is None:
            raise Disagreeing(self.disagreements)
        if self.unplaced and self.trust == Trust.STATED:
            raise self.unplaced

    def merged(self, names: Mapping[Account, str]) -> "Ledger":
        """Added up afresh, with some names taken for other spellings of others."""
        if self.figures is None:
            return self
        records, totals = (_renamed(r, names) for r in (self.figures.records, self.figures.totals))
        return _added_up(self, self.figures.sheet, records, totals)


def read_ledger(sheet: Sheet, choices: Choices) -> Ledger:
    """Raises `AmbiguousDates` or `Disagreeing` until `choices` has the answer."""
    ledger = draft_ledger(sheet, choices)
    ledger.check()
    return ledger


def draft_ledger(sheet: Sheet, choices: Choices) -> Ledger:
    """Not yet checked, since a running balance may only disagree until spellings are matched."""
    figures = Figures(sheet, choices)
    if not figures.records and sheet.unread:
        others = listed(quoted(column.name) for column in sheet.unread)
        raise NoPoints(f"The columns of points are empty. There are numbers under {others}.")
    if not figures.records:
        raise Unreadable("There are no points under the headers.")
    ledger = Ledger(
        lines=[],
        balances={},
        disagreements=[],
        digest=_digest(_facts(figures.records)),
        notes_cut=0,
        trust=choices.trust,
        as_written=_as_written(figures) if choices.date_order else "",
        doubts=figures.doubts,
        unused=figures.unused,
        played=figures.played,
        figures=figures,
    )
    return _added_up(ledger, sheet, figures.records, figures.totals)


def _added_up(ledger: Ledger, sheet: Sheet, records: list[Record], totals: list[Record]) -> Ledger:
    tally = _in_order(records, sheet)
    if totals:
        tally.check_totals(totals, records)
    skipped = set() if ledger.trust == Trust.STATED else tally.adjustments
    lines = [line for place, line in enumerate(tally.lines) if place not in skipped]
    balances = dict.fromkeys(tally.balances, 0)
    for line in lines:
        balances[line.holder, line.currency] += line.amount
    return replace(
        ledger,
        lines=list(map(_within_limit, lines)),
        balances=balances,
        disagreements=tally.disagreements,
        notes_cut=sum(len(line.note) > MAX_NOTE for line in lines),
        unplaced=tally.unplaced,
    )


def _renamed(records: list[Record], names: Mapping[Account, str]) -> list[Record]:
    return [
        record._replace(
            figures=[
                figure._replace(holder=names.get((figure.holder, figure.currency), figure.holder))
                for figure in record.figures
            ]
        )
        for record in records
    ]


def _within_limit(line: Line) -> Line:
    if len(line.note) > MAX_NOTE:
        return line._replace(note=f"{line.note[: MAX_NOTE - 1]}…")
    return line


def _in_order(records: list[Record], sheet: Sheet) -> Tally:
    """Oldest first. A running balance knows the order better than the dates do."""
    if sheet.having(Role.DATED):
        return Tally(sorted(records, key=lambda record: record.day or date.min))
    days = [record.day for record in records if record.day]
    likely, unlikely = records, records[::-1]
    if days and days[0] > days[-1]:
        likely, unlikely = unlikely, likely
    best = Tally(_by_date(likely))
    if sheet.having(Role.BALANCE):
        for order in (likely, unlikely, _by_date(unlikely)):
            if best.disagreements:
                best = min(best, Tally(order), key=lambda tally: len(tally.disagreements))
    return best


def _by_date(records: list[Record]) -> list[Record]:
    """A row with no date stays behind the one before it."""
    latest, days = date.min, {}
    for record in records:
        days[record.row] = latest = record.day or latest
    return sorted(records, key=lambda record: days[record.row])


def _facts(records: Iterable[Record]) -> list[str]:
    """The same for the same figures, however they were saved, spelled or sorted."""
    facts = []
    note_parts = cache(lambda note: sorted(fold(note).split(": ")))
    for _, day, note, figures in records:
        context = f"{day} {note_parts(note)}"
        facts += [
            f"{one.holder.casefold()} {one.currency} {one.value} {context}" for one in figures
        ]
    return facts


def _as_written(figures: Figures) -> str:
    sheet = figures.sheet
    years = (each._replace(day=each.day and date(each.day.year, 1, 1)) for each in figures.records)
    cells = [sheet.cell(row, Role.DATE) for row in sheet.rows]
    return _digest([*_facts(years), *cells, *(each.header for each in sheet.having(Role.DATED))])


def _digest(facts: list[str]) -> str:
    return hashlib.sha256("\n".join(sorted(facts)).encode()).hexdigest()
