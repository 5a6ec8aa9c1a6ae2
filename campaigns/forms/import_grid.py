"""The first rows of a spreadsheet, under a list of roles for each column."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from django import forms

from campaigns.files.ledgers import Choices, Column, Role, Sheet
from campaigns.files.ledgers.choices import FIGURES
from campaigns.files.tables import Row
from campaigns.forms.import_questions import GrowingForm, select
from campaigns.ledger.arguments import fingerprint

ROWS_SHOWN = 6
ROLES = {
    Role.HOLDER: "Name",
    Role.CHARACTER: "Character",
    Role.DATE: "Date",
    Role.AMOUNT: "Amount",
    Role.GAINED: "Gained",
    Role.SPENT: "Spent",
    Role.BALANCE: "Balance",
    Role.NOTE: "Note",
    Role.CURRENCY: "Currency",
    Role.DIRECTION: "Earned or spent",
    Role.PLAYER: "One person's points",
    Role.DATED: "One date's points",
    Role.TOTAL: "A total, left out",
    Role.IGNORE: "Left out",
}


class GridColumn(NamedTuple):
    column: Column
    field: forms.BoundField
    is_in_doubt: bool

    @property
    def is_left_out(self) -> bool:
        return self.column.role in (Role.IGNORE, Role.TOTAL)


class ImportGrid:
    """`ask` comes before the sheet is read, and `show` after."""

    def __init__(self, form: GrowingForm) -> None:
        self._form = form
        self._fields: list[forms.BoundField] = []
        self._options: list[tuple[str, str]] = []
        self._rows: list[Row] = []
        self.columns: list[GridColumn] = []

    @property
    def row_count(self) -> int:
        return len(self._rows)

    def rows(self) -> Iterator[tuple[int, list[tuple[GridColumn, str]]]]:
        for row in self._rows[:ROWS_SHOWN]:
            yield row.number, [(each, row.cell(each.column.index)) for each in self.columns]

    def ask(self, header: Row, currencies: Mapping[str, str], choices: Choices) -> Choices:
        amounts = ((f"of:{slug}", f"Amount of {name}") for slug, name in currencies.items())
        self._options = [*ROLES.items(), *amounts]
        roles: dict[str | int, Role] = {}
        of_currency: dict[str | int, str] = {}
        # Named for their sheet too, so that an answer does not follow the GM to another.
        prefix = f"column-{fingerprint(header)[:6]}"
        for index in range(len(header.cells)):
            field = select("", [("", ""), *self._options])
            role, _, slug = self._form.ask(self._fields, f"{prefix}-{index}", field).partition(":")
            if slug:
                roles[index], of_currency[index] = Role.AMOUNT, slug
            elif role:
                roles[index] = Role(role)
        return replace(choices, roles=roles, column_currencies=of_currency)

    def show(self, sheet: Sheet, choices: Choices, doubted: Collection[str]) -> None:
        """A list that was left alone shows the role that its column turned out to have."""
        self._rows = sheet.rows
        for column, field in zip(sheet.columns, self._fields, strict=True):
            blank = "Work it out" if column.index in choices.roles else _as_read(column, choices)
            others = (option for option in self._options if option[1] != blank)
            self._form.set_choices(field.name, [("", blank), *others])
            field.label = column.header or f"Column {column.index + 1}"
            is_in_doubt = column.name in doubted or column.place in doubted
            self.columns.append(GridColumn(column, field, is_in_doubt))


def _as_read(column: Column, choices: Choices) -> str:
    if column.currency and column.role in FIGURES:
        return f"{ROLES[column.role]} of {choices.currencies[column.currency]}"
    return ROLES[column.role]
