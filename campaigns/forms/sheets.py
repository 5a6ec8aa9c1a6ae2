"""An award sheet's form. Whatever was not touched on it follows the sheet as it stands now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.core.signing import BadSignature, Signer
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from campaigns.actions.sheet_previews import Purse, SheetOutcome, preview
from campaigns.actions.sheets import SheetChanged
from campaigns.forms import portions, quick_widgets, sheet_figures
from campaigns.forms.base import ActionForm, AmountField
from campaigns.forms.sheet_figures import RowFigures
from campaigns.models import AnyHolder, AwardReason, Currency, Session
from campaigns.queries import snapshots
from campaigns.queries.awards import Given, given_at
from campaigns.queries.balances import Holdings
from campaigns.queries.sheets import Cell, Cells, Row, SharedRow, Sheet, amount_of, cell_name
from campaigns.queries.snapshots import Snapshot
from rules.currency import MAX_MARKS
from rules.errors import BadInput

LONGEST_MENU = 10
# A larger number needs a wider box than a tick does.
SHORT_NUMBERS = range(100)
# With a field's name, it carries the value that a restored draft was typed over.
TYPED_OVER = "typed-over:"
NO_FIGURES = RowFigures()
_SIGNER_SALT = "award sheet"


@dataclass(frozen=True)
class GridRow:
    """The numbers add up its own cells. `figures` also knows of caps and of other columns."""

    row: Row | SharedRow
    fields: list[forms.BoundField]
    balance: int
    posted: int
    total: int
    shows_lateness: bool
    id: str = ""
    figures: RowFigures = NO_FIGURES
    given_already: Sequence[AwardReason] = ()

    @property
    def after(self) -> int:
        return self.balance - self.posted + self.total


@dataclass(frozen=True)
class Grid:
    """One currency's part of a sheet."""

    currency: Currency
    reasons: list[AwardReason]
    rows: list[GridRow]

    @property
    def is_routine(self) -> bool:
        return any(each.routine for each in self.reasons) or any(row.total for row in self.rows)


class SheetForm(ActionForm):
    version = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, sheet: Sheet, now: Snapshot | None = None) -> None:
        now = now or snapshots.take(sheet, sheet.starting_values)
        super().__init__(data, initial={"version": sheet.version, **now.values})
        self.sheet, self.now = sheet, now
        self.sent = QueryDict() if data is None else data
        self.portions = portions.Portions(sheet.cells_by_currency, self.sent)
        self._left_out = self._not_sent()
        self.fields |= {
            cell.name: _field(cell)
            for cell in sheet.cells
            if cell.name in self._drawn or cell.name not in self._left_out
        }
        for name, field in self.fields.items():
            if isinstance(field, forms.BooleanField):
                self.initial[name] = name in now.values
        self.earlier = _snapshot_in(self.sent)
        self.problem = ""
        if self.earlier:
            self.data = self._brought_up_to_date(self.earlier)

    @property
    def signed_snapshot(self) -> str:
        # Column by column, so that each id recurs soon enough to be compressed.
        values = dict(sorted(self.now.values.items(), key=lambda each: each[0].partition(":")[2]))
        snapshot = vars(self.now) | {"values": values}
        return Signer(salt=_SIGNER_SALT).sign_object(snapshot, compress=True)

    @property
    def carried(self) -> SafeString:
        """What was typed in the portions that are not on this page."""
        return portions.carried(
            (name, self.data.get(name, ""))
            for name in self._cells
            if name not in self._drawn and self._is_touched(name, self.now)
        )

    def arguments(self) -> dict[str, Any]:
        """As they were sent, so that sending them again is the same request."""
        return {"version": self.sent["version"], "cells": self._typed, "shown": self.earlier}

    @cached_property
    def changed_meanwhile(self) -> SheetChanged | None:
        found = self.earlier and snapshots.changes(self.sheet, self.earlier, self.now, self._typed)
        return SheetChanged(found) if found else None

    @cached_property
    def outcomes(self) -> dict[Purse, SheetOutcome]:
        """Empty, with `problem` saying why, if the values could not be posted."""
        if self.errors:
            self.problem = self.problems()
            return {}
        try:
            columns = {name: self._values[name] for name in self.now.labels}
            return preview(self._on_the_page, self._values, **columns)
        except BadInput as refusal:
            self.problem = str(refusal)
            return {}

    def live_figures(self) -> dict[str, object]:
        """What sheet.js puts on the page."""
        rows = {
            sheet_figures.row_id(purse): sheet_figures.figures(outcome)._asdict()
            for purse, outcome in self.outcomes.items()
        }
        in_all = sheet_figures.paid_in_all(self.outcomes)
        return {
            "rows": rows,
            "sum": "the awards of every page" if self.portions.are_several else in_all,
            "problem": self.problem,
            "changed": str(self.changed_meanwhile or ""),
        }

    @cached_property
    def grids(self) -> list[Grid]:
        grids = []
        for currency in self.portions.current:
            reasons = [reason for reason in self.sheet.reasons if reason.currency == currency]
            rows = [
                self._row(row, holder, reasons)
                for row in self.sheet.all_rows
                if (holder := row.holder_of(currency))
            ]
            grids.append(Grid(currency, reasons, rows))
        return grids

    def _row(self, row: Row | SharedRow, holder: AnyHolder, reasons: list[AwardReason]) -> GridRow:
        cells = [self._cells[cell_name(row.player.pk, reason.pk)] for reason in reasons]
        purse = holder, reasons[0].currency
        outcome = self.outcomes.get(purse)
        return GridRow(
            row,
            [self[cell.name] for cell in cells],
            balance=self._held.of(holder, reasons[0].currency_id),
            posted=sum(cell.posted.details["amount"] for cell in cells if cell.posted),
            total=sum(amount_of(cell.reason, self._values[cell.name]) for cell in cells),
            shows_lateness=any(cell.is_missed for cell in cells),
            id=sheet_figures.row_id(purse),
            figures=sheet_figures.figures(outcome) if outcome else NO_FIGURES,
            given_already=[
                c.reason for c in cells if not c.posted and (holder.pk, c.reason.pk) in self._given
            ],
        )

    @cached_property
    def _held(self) -> Holdings:
        return Holdings({cell.holder for cell in self._on_the_page.cells})

    @cached_property
    def _cells(self) -> dict[str, Cell]:
        return {cell.name: cell for cell in self.sheet.cells}

    @cached_property
    def _on_the_page(self) -> Sheet:
        """No currency's awards bear on another's, so a portion can be added up alone."""
        if not self.portions.are_several:
            return self.sheet
        reasons = [each for each in self.sheet.reasons if each.currency in self.portions.current]
        return replace(self.sheet, reasons=reasons)

    @cached_property
    def _drawn(self) -> set[str]:
        return {cell.name for cell in self._on_the_page.cells}

    def _not_sent(self) -> set[str]:
        """The cells that the page which was sent, if any, neither drew nor carried."""
        if not self.is_bound:
            return set(self._cells)
        drawn = {each.pk for each in self.sheet.reasons if self.portions.was_drawn(each.currency)}
        return {
            cell.name
            for cell in self.sheet.cells
            if cell.reason.pk not in drawn and cell.name not in self.sent
        }

    @cached_property
    def _given(self) -> Given:
        night, reasons = self.sheet.occasion, self._on_the_page.reasons
        return given_at(night, reasons) if isinstance(night, Session) else set()

    @property
    def _names(self) -> list[str]:
        return [*self._cells, *self.now.labels]

    @cached_property
    def _values(self) -> Cells:
        """What its fields hold."""
        if self.is_bound:
            self.is_valid()
        held = {**self.now.values, **(self.cleaned_data if self.is_bound else self.initial)}
        values = {name: held.get(name) or 0 for name in self._names}
        # A tick keeps what was posted, which may date from when the line had a range.
        ticks = {n: self._cells[n].posted_value or 1 for n, each in values.items() if each is True}
        return values | ticks

    @cached_property
    def _typed(self) -> Cells:
        """What its fields held on the page that was sent."""
        values = self._values
        if earlier := self.earlier:
            touched = {name: values[name] for name in values if self._is_touched(name, earlier)}
            values = earlier.values | touched
        return {name: value for name, value in values.items() if value}

    def _is_touched(self, name: str, earlier: Snapshot) -> bool:
        if name in self._left_out:
            return False
        sent, was = self.sent.get(name) or "0", earlier.values.get(name, 0)
        return not was if sent == "on" else sent != str(was)

    def _brought_up_to_date(self, earlier: Snapshot) -> QueryDict:
        data = self.sent.copy()
        data["version"] = self.sheet.version
        for name in self._names:
            has_field = name in self.fields or name in self.now.labels
            if has_field and not self._is_touched(name, earlier):
                data[name] = str(self.now.values.get(name, ""))
        return data


def _snapshot_in(data: QueryDict) -> Snapshot | None:
    """Without one, the action takes the sheet whole, and refuses it if its version is old."""
    try:
        snapshot = Snapshot(**Signer(salt=_SIGNER_SALT).unsign_object(data.get("snapshot", "")))
    except BadSignature:
        return None
    typed_over = {
        key.removeprefix(TYPED_OVER): _number(data.get(key, ""))
        for key in data
        if key.startswith(TYPED_OVER)
    }
    return replace(snapshot, values=snapshot.values | typed_over)


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        return 0


def _field(cell: Cell) -> forms.Field:
    reason = cell.reason
    heading = reason.heading or reason.name
    attrs = {"aria-label": f"{heading} for {cell.holder}"}
    own: dict[str, Any] = {"label": heading, "required": False}
    if reason.repeatable:
        box = quick_widgets.NumberInput(attrs | {"placeholder": "+"})
        return AmountField(min_value=0, max_value=MAX_MARKS, widget=box, **own)
    if not reason.is_ranged:
        return forms.BooleanField(widget=quick_widgets.CheckboxInput(attrs), **own)
    if reason.high - reason.low >= LONGEST_MENU:
        is_long = reason.low not in SHORT_NUMBERS or reason.high not in SHORT_NUMBERS
        box = quick_widgets.NumberInput(attrs | {"placeholder": "+", "data-long": is_long})
        return AmountField(widget=box, **own)
    amounts = sorted({*range(reason.low, reason.high + 1), cell.posted_value} - {0})
    choices = [("", "+"), *((amount, amount) for amount in amounts)]
    widget = quick_widgets.Select(attrs)
    return forms.TypedChoiceField(choices=choices, coerce=int, widget=widget, **own)
