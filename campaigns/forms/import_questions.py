"""The fields with which a GM corrects the reading of a spreadsheet."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from campaigns.files.dates import YEARS, DateOrder
from campaigns.files.ledgers import Column, Kind, Repeats, Role, RowRole, Several, Topic, Trust
from campaigns.files.ledgers.choices import FIGURES
from campaigns.forms.base import Chips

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
ORDERS = {DateOrder.DAY_FIRST: "Day first", DateOrder.MONTH_FIRST: "Month first"}
TRUSTS = {Trust.ROWS: "The rows", Trust.STATED: "The stated balances"}
ANSWERS: dict[Topic, dict[Any, str]] = {
    Topic.KIND: {Kind.ADD: "Adds", Kind.SUBTRACT: "Subtracts", Kind.IGNORE: "Leave its rows out"},
    Topic.SEVERAL: {
        Several.EACH: "Each gets them all",
        Several.SPLIT: "They are split evenly",
        Several.ONE: "It is one name",
    },
    Topic.ROW: {
        RowRole.TOTALS: "It is totals",
        RowRole.POINTS: "Import it",
        RowRole.IGNORE: "Leave it out",
    },
    Topic.OVERLAP: {Repeats.SKIP: "Only what is new", Repeats.REPEAT: "All of it, once more"},
}
ABOUT = {
    Topic.KIND: "The word",
    Topic.SEVERAL: "Several names in one cell",
    Topic.ROW: "Row",
    Topic.OVERLAP: "Lines that were imported before",
}


def select(label: str, options: Iterable[tuple[str, str]]) -> forms.ChoiceField:
    choices = list(options)
    return forms.ChoiceField(label=label, choices=choices, initial=choices[0][0], required=False)


def chips(label: str, options: dict[Any, str]) -> forms.ChoiceField:
    return Chips(label=label, choices=options, required=False)


def year() -> forms.IntegerField:
    label = "In which year is the first date that has none?"
    return forms.IntegerField(label=label, min_value=YEARS[0], max_value=YEARS[-1], required=False)


def role_options(currencies: Mapping[str, str]) -> list[tuple[str, str]]:
    """An amount of one currency is `of:SLUG`."""
    return [*ROLES.items(), *((f"of:{s}", f"Amount of {name}") for s, name in currencies.items())]


def role_as_read(column: Column, currencies: Mapping[str, str]) -> str:
    if column.currency and column.role in FIGURES:
        return f"{ROLES[column.role]}: {currencies[column.currency]}"
    return ROLES[column.role]
