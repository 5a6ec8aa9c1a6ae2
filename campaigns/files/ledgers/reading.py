"""From a sheet to the lines that an import would record."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import cache

from campaigns.files.cells import fold
from campaigns.files.errors import Unreadable
from campaigns.files.ledgers.choices import Choices, Role, Trust
from campaigns.files.ledgers.columns import Sheet
from campaigns.files.ledgers.figures import Figures, Record
from campaigns.files.ledgers.tally import Account, Disagreeing, Disagreement, Tally
from rules.imports import Line
from rules.names import MAX_NOTE


@dataclass(frozen=True)
class Ledger:
    """`lines` run oldest first and are never 0; `balances` also has those who end on nothing.

    `disagreements` are the ones that the choice of whom to trust has settled.
    """

    lines: list[Line]
    balances: dict[Account, int]
    disagreements: list[Disagreement]
    digest: str
    notes_cut: int


def read_ledger(sheet: Sheet, choices: Choices) -> Ledger:
    """Raises `AmbiguousDates` or `Disagreeing` until `choices` has the answer."""
    figures = Figures(sheet, choices)
    if not figures.records:
        raise Unreadable("There are no points under the headers.")
    tally = _in_order(figures.records, sheet)
    if figures.totals:
        tally.check_totals(figures.totals, figures.records)
    lines = _trusted_lines(tally, choices.trust)
    balances = dict.fromkeys(tally.balances, 0)
    for line in lines:
        balances[line.holder, line.currency] += line.amount
    cut = sum(len(line.note) > MAX_NOTE for line in lines)
    digest = _digest(figures.records)
    return Ledger(list(map(_within_limit, lines)), balances, tally.disagreements, digest, cut)


def _within_limit(line: Line) -> Line:
    if len(line.note) > MAX_NOTE:
        return line._replace(note=f"{line.note[: MAX_NOTE - 1]}…")
    return line


def _in_order(records: list[Record], sheet: Sheet) -> Tally:
    """Oldest first. A running balance knows the order better than the dates do."""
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


def _trusted_lines(tally: Tally, trust: Trust | None) -> list[Line]:
    if tally.disagreements and trust is None:
        raise Disagreeing(tally.disagreements)
    if trust == Trust.ROWS:
        return [line for place, line in enumerate(tally.lines) if place not in tally.adjustments]
    if tally.unplaced:
        raise tally.unplaced
    return tally.lines


def _digest(records: list[Record]) -> str:
    """The same for the same figures, however they were saved, spelled or sorted."""
    facts = []
    note_parts = cache(lambda note: sorted(fold(note).split(": ")))
    for _, day, note, figures in records:
        # Day and month go unordered, so that answering that question otherwise changes nothing.
        when = day and (day.year, sorted((day.month, day.day)))
        context = f"{when} {note_parts(note)}"
        facts += [
            f"{one.holder.casefold()} {one.currency} {one.value} {context}" for one in figures
        ]
    return hashlib.sha256("\n".join(sorted(facts)).encode()).hexdigest()
