from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.files import tables, workbooks
from campaigns.files.dates import YEARS, AmbiguousDates, DateOrder, NoYear
from campaigns.files.imports import Preview, default_choices
from campaigns.files.ledgers import (
    MAX_ROWS,
    Choices,
    Column,
    Disagreeing,
    Role,
    Sheet,
    Trust,
    read_ledger,
    read_sheet,
)
from campaigns.forms.base import ActionForm, Chips, NameField, as_form_error
from campaigns.forms.matching import MatchField
from campaigns.forms.uploads import PasteField, file_or_paste
from campaigns.ledger.arguments import fingerprint
from campaigns.models import Currency, Player, Upload
from campaigns.queries.imports import Match, Spelling
from rules.errors import Refusal

ROLES = {
    Role.HOLDER: "Name",
    Role.DATE: "Date",
    Role.AMOUNT: "Amount",
    Role.GAINED: "Gained",
    Role.SPENT: "Spent",
    Role.BALANCE: "Balance",
    Role.NOTE: "Note",
    Role.CURRENCY: "Currency",
    Role.DIRECTION: "Earned or spent",
    Role.PLAYER: "One person's points",
    Role.IGNORE: "Left out",
}
ORDERS = {DateOrder.DAY_FIRST: "Day first", DateOrder.MONTH_FIRST: "Month first"}
TRUSTS = {Trust.ROWS: "The rows", Trust.STATED: "The stated balances"}
EXAMPLES = 3


class UploadForm(ActionForm):
    file = forms.FileField(
        required=False,
        label="A spreadsheet",
        help_text=f"CSV, TSV or XLSX, up to {MAX_ROWS:,} rows and {tables.MAX_MB} MB.",
    )
    pasted = PasteField("Or paste its cells, with their headers", rows=5)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file = self.cleaned_data["file"]
        content = file_or_paste(file, self.cleaned_data["pasted"])
        with as_form_error():
            tables.read_text(content)
        return {"name": file.name if file else "Pasted cells", "content": content}


class PreviewForm(ActionForm):
    """Grows as the file is read, since each answer decides what has to be asked next.

    It is valid once the GM has pressed Import under the very result that the answers give.
    """

    shown = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, upload: Upload, gm: Player) -> None:
        super().__init__(data)
        self.upload, self.gm = upload, gm
        self.questions: list[forms.BoundField] = []
        self.people: list[forms.BoundField] = []
        self.newcomers: list[forms.BoundField] = []
        self.columns: list[tuple[forms.BoundField, str]] = []
        self.settings: list[forms.BoundField] = []
        self.preview: Preview | None = None
        self.problem: Refusal | None = None
        self._answers: list[object] = []
        try:
            self.preview = self._read()
        except Refusal as refusal:
            self.problem = refusal

    @property
    def owes(self) -> bool:
        return bool(self.preview and any(each.owes_more for each in self.preview.outcomes))

    @property
    def matches_a_newcomer(self) -> bool:
        return any(field.data for field in self.newcomers)

    @property
    def result(self) -> str:
        """Pins what the page shows. Play may go on meanwhile, unless it deepens a debt."""
        if self.preview is None:
            return ""
        debts = [each.after for each in self.preview.outcomes if each.owes_more]
        return fingerprint((self._answers, self.preview.matches, debts))

    def clean(self) -> dict[str, Any]:
        if not (self.preview and self.data.get("shown") == self.result):
            raise forms.ValidationError("That has changed. Check the preview, then import.")
        return self.preview.arguments(self.upload.name)

    def _read(self) -> Preview:
        content, worksheet = bytes(self.upload.content), ""
        if titles := workbooks.sheets_to_choose(content):
            field = _select("Sheet of the workbook", zip(titles, titles, strict=True))
            worksheet = self._ask(self.questions, "worksheet", field)
        table = tables.read_rows(content, max_rows=MAX_ROWS, worksheet=worksheet)
        choices = self._ask_about_columns(table, default_choices(self.gm.campaign))
        sheet = read_sheet(table, choices)
        preview = self._read_rows(sheet, self._ask_whose(sheet, choices))
        preview.match(self._ask_who(preview))
        return preview

    def _ask_about_columns(self, table: list[tables.Row], choices: Choices) -> Choices:
        sheet = read_sheet(table, choices)
        in_use = Currency.objects.in_use(self.gm.campaign)
        currencies = {currency.slug: currency.name for currency in in_use}
        options = [*ROLES.items(), *((f"of:{s}", f"Amount of {n}") for s, n in currencies.items())]
        roles: dict[str | int, Role] = {}
        of_currency: dict[str | int, str] = {}
        for column in sheet.columns:
            label = column.header or f"Column {column.index + 1}"
            field = _select(label, [("", _as_recognised(column, choices)), *options])
            # Named for its sheet too, so that an answer does not follow the GM to another.
            name = f"column-{fingerprint(sheet.header)[:6]}-{column.index}"
            role, _, slug = self._ask([], name, field).partition(":")
            self.columns.append((self[name], _examples(sheet, column)))
            if slug:
                roles[column.index], of_currency[column.index] = Role.AMOUNT, slug
            elif role:
                roles[column.index] = Role(role)
        if len(currencies) > 1:
            field = _select("Points with no currency named are", currencies.items())
            currency = self._ask(self.settings, "currency", field) or choices.currency
            choices = replace(choices, currency=currency)
        return replace(choices, roles=roles, column_currencies=of_currency)

    def _ask_whose(self, sheet: Sheet, choices: Choices) -> Choices:
        if sheet.having(Role.HOLDER, Role.PLAYER):
            return choices
        field = NameField(label="Player or character", required=False)
        return replace(choices, holder=self._ask(self.questions, "holder", field))

    def _read_rows(self, sheet: Sheet, choices: Choices) -> Preview:
        """Reads once, with the answers so far. A question appears when it is first needed."""
        questions: dict[str, tuple[type[Refusal], forms.Field]] = {
            "year": (NoYear, _year()),
            "date_order": (AmbiguousDates, _chips("Which comes first in the dates?", ORDERS)),
            "trust": (Disagreeing, _chips("Where they disagree, which is right?", TRUSTS)),
        }
        answers: dict[str, Any] = {
            name: self._ask(self.questions, name, field) or None
            for name, (_, field) in questions.items()
            if self.data.get(name)
        }
        choices = replace(choices, **answers)
        try:
            return Preview(self.gm, sheet, read_ledger(sheet, choices))
        except Refusal as refusal:
            for name, (need, field) in questions.items():
                if isinstance(refusal, need) and name not in answers:
                    self._ask(self.questions, name, field)
            raise

    def _ask_who(self, preview: Preview) -> dict[Spelling, Match]:
        unsure = (each for each in preview.spellings if len(preview.roster.named(each)) != 1)
        chosen = {}
        for spelling in unsure:
            field = MatchField(preview, spelling)
            section = self.people if field.is_doubtful else self.newcomers
            if key := self._ask(section, f"who-{fingerprint(spelling)[:12]}", field):
                chosen[spelling] = field.matches[key]
        return chosen

    def _ask(self, section: list[forms.BoundField], name: str, field: forms.Field) -> Any:
        """Adds the field and gives its answer, or "" while it has no good one."""
        self.fields[name] = field
        section.append(self[name])
        answer = ""
        with suppress(forms.ValidationError):
            answer = field.clean(self.data.get(name)) or ""
        # A browser sends a list's first choice back even if nobody touched it.
        if answer and answer != field.initial:
            self._answers.append((name, answer))
        return answer


def _select(label: str, options: Iterable[tuple[str, str]]) -> forms.ChoiceField:
    choices = list(options)
    return forms.ChoiceField(label=label, choices=choices, initial=choices[0][0], required=False)


def _chips(label: str, options: dict[Any, str]) -> forms.ChoiceField:
    return Chips(label=label, choices=options, required=False)


def _year() -> forms.IntegerField:
    label = "In which year is the first date that has none?"
    return forms.IntegerField(label=label, min_value=YEARS[0], max_value=YEARS[-1], required=False)


def _as_recognised(column: Column, choices: Choices) -> str:
    of = f" of {choices.currencies[column.currency]}" if column.currency else ""
    return f"{ROLES[column.role]}{of} (automatic)"


def _examples(sheet: Sheet, column: Column) -> str:
    cells = (row.cell(column.index).strip()[:30] for row in sheet.rows[:20])
    return " · ".join(list(dict.fromkeys(filter(None, cells)))[:EXAMPLES])
