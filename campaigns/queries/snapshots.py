"""What an open award sheet shows, so that posting it can tell what has changed behind it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaigns.queries.balances import Holdings
from campaigns.queries.sheets import Cell, Cells, Sheet
from rules import currency_words
from rules.words import amount_of, figure


@dataclass(frozen=True)
class Snapshot:
    """Plain values, which a page carries in one hidden field however many cells it has."""

    # By field name: what the sheet opens with, leaving out the blanks.
    values: Cells
    # By a lasting key: the name of something that decides what is paid, and how it stands.
    terms: dict[str, tuple[str, str]]
    # By `_purse_key`. Only under a cap does a balance decide what is paid.
    held: dict[str, int]
    # The labels of the fields that are not cells.
    labels: dict[str, str] = field(default_factory=dict)

    def touched(self, typed: Cells) -> Cells:
        """The fields in which `typed` departs from what was shown."""
        return {
            name: typed.get(name, 0)
            for name in typed.keys() | self.values.keys()
            if typed.get(name, 0) != self.values.get(name, 0)
        }


def take(sheet: Sheet, values: Cells) -> Snapshot:
    capped = [cell for cell in sheet.cells if cell.reason.currency.cap_on_earning is not None]
    held = Holdings({cell.holder for cell in capped})
    return Snapshot(
        {name: value for name, value in values.items() if value},
        dict(_terms(sheet)),
        {_purse_key(cell): held.of(cell.holder, cell.reason.currency_id) for cell in capped},
    )


def merged(sheet: Sheet, shown: Snapshot, now: Snapshot, typed: Cells) -> Cells:
    """The sheet as it stands now, with whatever was touched on the one shown."""
    fields = {cell.name for cell in sheet.cells} | now.labels.keys()
    values = now.values | shown.touched(typed)
    return {name: value for name, value in values.items() if name in fields}


def changes(sheet: Sheet, shown: Snapshot, now: Snapshot, typed: Cells) -> list[str]:
    """A sentence for each difference, giving what was shown and what is so now."""
    return [
        *_changed_terms(shown, now),
        *_changed_values(sheet, shown, now, shown.touched(typed)),
        *_changed_balances(sheet, shown, now, merged(sheet, shown, now, typed)),
    ]


def _terms(sheet: Sheet) -> Iterator[tuple[str, tuple[str, str]]]:
    yield "posted", ("The sheet", "posted" if sheet.lines else "not yet posted")
    for row in sheet.all_rows:
        part = f"playing {row.character}" if row.character else "without a character"
        yield str(row.player.pk), (row.player.name, part)
    for reason in sheet.reasons:
        each = " each" if reason.repeatable else ""
        yield str(reason.pk), (f"“{reason}”", currency_words.amount(reason.rule) + each)
    for currency in dict.fromkeys(reason.currency for reason in sheet.reasons):
        cap = "not capped" if currency.cap is None else f"capped at {figure(currency.cap)}"
        yield f"cap:{currency.pk}", (str(currency), cap)


def _changed_terms(shown: Snapshot, now: Snapshot) -> Iterator[str]:
    for key, (name, stands) in now.terms.items():
        if key not in shown.terms:
            yield f"{name} is new on the sheet."
        elif (stood := shown.terms[key][1]) != stands:
            yield f"{name} was {stood}, and is now {stands}."
    for key, (name, _) in shown.terms.items():
        if key not in now.terms:
            yield f"{name} is no longer on the sheet."


def _changed_values(sheet: Sheet, shown: Snapshot, now: Snapshot, touched: Cells) -> Iterator[str]:
    cells = {cell.name: cell for cell in sheet.cells if _was_on(shown, cell)}
    for name in [*cells, *now.labels]:
        was, stands = shown.values.get(name, 0), now.values.get(name, 0)
        if stands in (was, touched.get(name)):
            continue
        cell = cells.get(name)
        label = f"“{cell.reason}” for {cell.holder}" if cell else now.labels[name]
        yours = f" You put {_said(cell, touched[name])}." if name in touched else ""
        yield f"{label} was {_said(cell, was)}, and is now {_said(cell, stands)}.{yours}"


def _changed_balances(sheet: Sheet, shown: Snapshot, now: Snapshot, values: Cells) -> Iterator[str]:
    paid = {_purse_key(c): c for c in sheet.cells if values.get(c.name, 0) != c.posted_value}
    for key, cell in paid.items():
        if key in now.held and (was := shown.held.get(key, now.held[key])) != now.held[key]:
            yield (
                f"{cell.holder} had {amount_of(was, cell.reason.currency)}, "
                f"and now has {figure(now.held[key])}."
            )


def _was_on(shown: Snapshot, cell: Cell) -> bool:
    return str(cell.row.player.pk) in shown.terms and str(cell.reason.pk) in shown.terms


def _said(cell: Cell | None, value: int) -> str:
    if cell is None:
        return figure(value)
    if not value:
        return "blank"
    return figure(value) if cell.reason.is_ranged or cell.reason.repeatable else "a tick"


def _purse_key(cell: Cell) -> str:
    return f"{cell.holder.pk}:{cell.reason.currency_id}"
