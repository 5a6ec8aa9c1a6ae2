from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property

from campaigns.forms.base import ActionForm, AmountField
from campaigns.models import AwardReason, Currency
from campaigns.queries.balances import Holdings
from campaigns.queries.sheets import Cell, Row, Sheet, amount_of, cell_name
from rules.currency import MAX_MARKS
from rules.fate_deck import MAX_UNUSED

LONGEST_MENU = 10


@dataclass(frozen=True)
class GridRow:
    row: Row
    fields: list[forms.BoundField]
    balance: int
    posted: int
    total: int
    shows_lateness: bool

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
        """Used most nights, so it is shown unfolded."""
        return any(r.routine for r in self.reasons) or any(row.total for row in self.rows)


class SheetForm(ActionForm):
    version = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, sheet: Sheet) -> None:
        starting = {name: value or None for name, value in sheet.starting_values.items()}
        super().__init__(data, initial={"version": sheet.version, **starting})
        self.sheet = sheet
        self.fields |= {cell.name: _field(cell) for cell in sheet.cells}

    def arguments(self) -> dict[str, Any]:
        values = ((cell, self.cleaned_data[cell.name]) for cell in self.sheet.cells)
        # A tick keeps what was posted, which may date from when the line had a range.
        cells = {
            cell.name: (cell.posted_value or 1) if value is True else value
            for cell, value in values
            if value
        }
        return {"version": self.cleaned_data["version"], "cells": cells}

    @cached_property
    def grids(self) -> list[Grid]:
        held = Holdings({cell.holder for cell in self.sheet.cells})
        cells = {cell.name: cell for cell in self.sheet.cells}
        grids = []
        for currency in dict.fromkeys(cell.reason.currency for cell in self.sheet.cells):
            reasons = [reason for reason in self.sheet.reasons if reason.currency == currency]
            rows = [
                self._row(row, held.of(holder, currency.pk), own)
                for row in self.sheet.rows
                if (holder := row.holder_of(currency))
                for own in [[cells[cell_name(row.player.pk, reason.pk)] for reason in reasons]]
            ]
            grids.append(Grid(currency, reasons, rows))
        return grids

    def _row(self, row: Row, balance: int, cells: list[Cell]) -> GridRow:
        values = getattr(self, "cleaned_data", self.initial)
        total = sum(amount_of(cell.reason, int(values.get(cell.name) or 0)) for cell in cells)
        posted = sum(cell.posted.details["amount"] for cell in cells if cell.posted)
        fields = [self[cell.name] for cell in cells]
        return GridRow(row, fields, balance, posted, total, any(c.is_missed for c in cells))


class SessionSheetForm(SheetForm):
    def __init__(self, data: QueryDict | None, sheet: Sheet, unused_cards: int | None) -> None:
        super().__init__(data, sheet)
        if unused_cards is not None:
            self.fields["unused_cards"] = AmountField(
                label="Fate cards never played",
                initial=unused_cards,
                min_value=0,
                max_value=MAX_UNUSED,
                required=False,
            )

    def arguments(self) -> dict[str, Any]:
        cards = (self.cleaned_data["unused_cards"] or 0) if "unused_cards" in self.fields else None
        return super().arguments() | {"unused_cards": cards}


def _field(cell: Cell) -> forms.Field:
    reason = cell.reason
    heading = reason.heading or reason.name
    attrs = {"data-worth": amount_of(reason, 1), "aria-label": f"{heading} for {cell.holder}"}
    own: dict[str, Any] = {"label": heading, "required": False}
    if reason.repeatable:
        widget = forms.NumberInput(attrs | {"placeholder": "+"})
        return AmountField(min_value=0, max_value=MAX_MARKS, widget=widget, **own)
    if not reason.is_ranged:
        return forms.BooleanField(widget=forms.CheckboxInput(attrs), **own)
    if reason.high - reason.low >= LONGEST_MENU:
        return AmountField(widget=forms.NumberInput(attrs | {"placeholder": "+"}), **own)
    amounts = sorted({*range(reason.low, reason.high + 1), cell.posted_value} - {0})
    choices = [("", "+"), *((amount, amount) for amount in amounts)]
    return forms.TypedChoiceField(choices=choices, coerce=int, widget=forms.Select(attrs), **own)
