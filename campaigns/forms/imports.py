from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from campaigns.files import encodings, tables, workbooks
from campaigns.files.dates import AmbiguousDates, NoYear
from campaigns.files.errors import BadRow
from campaigns.files.imports import Preview, default_choices
from campaigns.files.ledgers import (
    MAX_ROWS,
    Choices,
    Column,
    Disagreeing,
    Doubt,
    Role,
    Sheet,
    Topic,
    draft_ledger,
    read_sheet,
)
from campaigns.files.ledgers.headers import find_header
from campaigns.forms import import_questions as ask
from campaigns.forms.base import ActionForm, NameField, as_form_error
from campaigns.forms.matching import MatchField
from campaigns.forms.uploads import EncodingField, PasteField, file_or_paste
from campaigns.ledger.arguments import fingerprint
from campaigns.models import Currency, Player, Upload
from campaigns.queries.imports import Match, Spelling
from rules.errors import Refusal
from rules.words import listed

ROWS_SHOWN = 6


class UploadForm(ActionForm):
    file = forms.FileField(
        required=False,
        label="A spreadsheet",
        help_text=f"{tables.FORMATS}, up to {MAX_ROWS:,} rows and {tables.MAX_MB} MB.",
    )
    pasted = PasteField("Or paste its cells, with their headers", rows=5)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file = self.cleaned_data["file"]
        content = file_or_paste(file, self.cleaned_data["pasted"])
        # The preview is where another encoding is chosen.
        with as_form_error(), suppress(encodings.WrongEncoding):
            tables.read_text(content)
        return {"name": file.name if file else "Pasted cells", "content": content}


class GridColumn(NamedTuple):
    column: Column
    field: forms.BoundField
    is_in_doubt: bool

    @property
    def is_left_out(self) -> bool:
        return self.column.role in (Role.IGNORE, Role.TOTAL)


class PreviewForm(ActionForm):
    """Grows as the file is read, since each answer decides what has to be asked next.

    It is valid once nothing is in doubt, and the GM has pressed Import under the very result that
    the answers give.
    """

    shown = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, upload: Upload, gm: Player) -> None:
        super().__init__(data)
        self.upload, self.gm = upload, gm
        self.questions: list[forms.BoundField] = []
        self.people: list[forms.BoundField] = []
        self.newcomers: list[forms.BoundField] = []
        self.columns: list[GridColumn] = []
        self.settings: list[forms.BoundField] = []
        self.encoding: list[forms.BoundField] = []
        self.assumed_encoding = ""
        self.sheet: Sheet | None = None
        self.doubts: list[Doubt] = []
        self.preview: Preview | None = None
        self.problem: Refusal | None = None
        self._answers: dict[str, object] = {}
        self._names: list[str] = []
        try:
            self.preview = self._read()
        except Refusal as refusal:
            self.problem = refusal
        self._ask_about_doubts()

    @property
    def owes(self) -> bool:
        return bool(self.preview and any(each.owes_more for each in self.preview.outcomes))

    @property
    def matches_a_newcomer(self) -> bool:
        return any(field.data for field in self.newcomers)

    @property
    def proposals(self) -> list[Doubt]:
        """The doubts that one Yes settles, until it is given. The others each have a field."""
        agreed = self.data.get("agreed", "").split()
        return [each for each in self._plain_doubts() if _key(each) not in agreed]

    @property
    def agreement(self) -> str:
        """What that Yes sends. A reading that changes afterwards is asked about again."""
        return " ".join(map(_key, self._plain_doubts()))

    @property
    def is_unsure(self) -> bool:
        asked = (doubt for doubt in self.doubts if doubt.topic in ask.ANSWERS)
        return bool(self.proposals) or not all(doubt.is_answered for doubt in asked)

    @property
    def assumption(self) -> str:
        """Names are where a wrong encoding shows, so they stand beside it."""
        if not self.assumed_encoding:
            return ""
        names = listed(dict.fromkeys(name for name in self._names if not name.isascii()))
        told = encodings.assumption(self.assumed_encoding)
        return f"{told} That gives {names}." if names else told

    def grid(self) -> Iterator[tuple[int, list[tuple[GridColumn, str]]]]:
        for row in self.sheet.rows[:ROWS_SHOWN] if self.sheet else []:
            yield row.number, [(each, row.cell(each.column.index)) for each in self.columns]

    @property
    def result(self) -> str:
        """Pins what the page shows. Play may go on meanwhile, unless it deepens a debt."""
        if self.preview is None:
            return ""
        debts = [each.after for each in self.preview.outcomes if each.owes_more]
        roles = [each.column.role for each in self.columns]
        answers = sorted(self._answers.items())
        return fingerprint((answers, roles, self.preview.matches, len(self.preview.lines), debts))

    def clean(self) -> dict[str, Any]:
        if not self.preview or self.is_unsure or self.data.get("shown") != self.result:
            raise forms.ValidationError("That has changed. Check the preview, then import.")
        with as_form_error():
            return self.preview.arguments(self.upload.name)

    def _read(self) -> Preview:
        table = self._read_table()
        choices = self._ask_about_columns(table.rows, self._with_answers())
        self.sheet = sheet = read_sheet(table.rows, choices, table.outside)
        self.doubts = sheet.doubts
        self._show_columns(sheet, choices)
        return self._read_rows(sheet, self._ask_whose(sheet, choices))

    def _read_table(self) -> tables.Table:
        content, worksheet = bytes(self.upload.content), ""
        if titles := workbooks.sheets_to_choose(content):
            field = ask.select("Sheet of the workbook", zip(titles, titles, strict=True))
            worksheet = self._ask(self.settings, "worksheet", field)
        encoding = self._ask(self.encoding, "encoding", EncodingField())
        try:
            table = tables.read_table(
                content, max_rows=MAX_ROWS, worksheet=worksheet, encoding=encoding
            )
        except Refusal as refusal:
            if not (encoding or isinstance(refusal, encodings.WrongEncoding)):
                self.encoding.clear()
            raise
        self.assumed_encoding = table.assumed_encoding
        if not (encoding or table.assumed_encoding):
            self.encoding.clear()
        return table

    def _with_answers(self) -> Choices:
        """The answers to doubts. Each field's name says what it is about, as `row-7` does."""
        kinds, rows = self._answered(Topic.KIND), self._answered(Topic.ROW)
        return replace(
            default_choices(self.gm.campaign),
            kinds=kinds,
            rows={int(row): rows[row] for row in rows if row.isdecimal() and len(row) < 10},
            several=self._answered(Topic.SEVERAL).get(""),
        )

    def _answered(self, topic: Topic) -> dict[str, Any]:
        return {
            name.partition("-")[2]: self.data[name]
            for name in self.data
            if name.partition("-")[0] == topic and self.data[name] in ask.ANSWERS[topic]
        }

    def _ask_about_columns(self, table: list[tables.Row], choices: Choices) -> Choices:
        numbers = {row.number for row in table}
        choices = replace(choices, rows={n: r for n, r in choices.rows.items() if n in numbers})
        in_use = Currency.objects.in_use(self.gm.campaign)
        currencies = {currency.slug: currency.name for currency in in_use}
        header = find_header(table, choices)
        roles: dict[str | int, Role] = {}
        of_currency: dict[str | int, str] = {}
        for index in range(len(header.cells)):
            field = ask.select("", [("", ""), *ask.role_options(currencies)])
            role, _, slug = self._ask([], _column_field(header, index), field).partition(":")
            if slug:
                roles[index], of_currency[index] = Role.AMOUNT, slug
            elif role:
                roles[index] = Role(role)
        if len(currencies) > 1:
            field = ask.select("Points with no currency named are", currencies.items())
            currency = self._ask(self.settings, "currency", field) or choices.currency
            choices = replace(choices, currency=currency)
        return replace(choices, roles=roles, column_currencies=of_currency)

    def _show_columns(self, sheet: Sheet, choices: Choices) -> None:
        """A list that was left alone shows the role that its column turned out to have."""
        doubted = {subject for doubt in self.proposals for subject in doubt.subjects}
        for column in sheet.columns:
            name = _column_field(sheet.header, column.index)
            role = ask.role_as_read(column, choices.currencies)
            options = list(self.fields[name].widget.choices)[1:]
            if column.index in choices.roles:
                self.set_choices(name, [("", "Work it out"), *options])
            else:
                self.set_choices(name, [("", role), *(o for o in options if o[1] != role)])
            self[name].label = column.header or f"Column {column.index + 1}"
            is_in_doubt = bool(doubted & {column.name, column.place})
            self.columns.append(GridColumn(column, self[name], is_in_doubt))

    def _ask_whose(self, sheet: Sheet, choices: Choices) -> Choices:
        if sheet.having(Role.HOLDER, Role.CHARACTER, Role.PLAYER):
            return choices
        field = NameField(label="Player or character", required=False)
        return replace(choices, holder=self._ask(self.questions, "holder", field))

    def _read_rows(self, sheet: Sheet, choices: Choices) -> Preview:
        """Reads once, with the answers so far. A question appears when it is first needed."""
        questions: dict[str, tuple[type[Refusal], forms.Field]] = {
            "year": (NoYear, ask.year()),
            "date_order": (
                AmbiguousDates,
                ask.chips("Which comes first in the dates?", ask.ORDERS),
            ),
            "trust": (Disagreeing, ask.chips("Where they disagree, which is right?", ask.TRUSTS)),
        }
        answers: dict[str, Any] = {
            name: self._ask(self.questions, name, field) or None
            for name, (_, field) in questions.items()
            if self.data.get(name)
        }
        try:
            return self._matched(sheet, replace(choices, **answers))
        except Refusal as refusal:
            needed = [name for name, (need, _) in questions.items() if isinstance(refusal, need)]
            for name in set(needed) - set(answers):
                self._ask(self.questions, name, questions[name][1])
            if not needed and isinstance(refusal, BadRow) and refusal.row != sheet.header.number:
                self._ask_about_row(refusal.row)
            raise

    def _matched(self, sheet: Sheet, choices: Choices) -> Preview:
        ledger = draft_ledger(sheet, choices)
        self.doubts = [*sheet.doubts, *ledger.doubts]
        preview = Preview(self.gm, sheet, ledger, self._answered(Topic.OVERLAP).get(""))
        self._names = [spelling.name for spelling in preview.spellings]
        preview.match(self._ask_who(preview))
        self.doubts = preview.doubts
        return preview

    def _ask_who(self, preview: Preview) -> dict[Spelling, Match]:
        unsure = (each for each in preview.spellings if not preview.is_plainly_here(each))
        chosen = {}
        for spelling in unsure:
            field = MatchField(preview, spelling)
            section = self.people if field.is_doubtful else self.newcomers
            if key := self._ask(section, f"who-{fingerprint(spelling)[:12]}", field):
                chosen[spelling] = field.matches[key]
        return chosen

    def _ask_about_doubts(self) -> None:
        for doubt in self.doubts:
            if options := ask.ANSWERS.get(doubt.topic):
                name = "-".join([doubt.topic, *doubt.subjects])
                self._ask(self.questions, name, ask.chips(doubt.words, options))
        # An answer can keep the reading from coming as far as its own question.
        for topic, options in ask.ANSWERS.items():
            for subject in self._answered(topic):
                if (name := f"{topic}-{subject}".rstrip("-")) not in self.fields:
                    label = f"{ask.ABOUT[topic]} {subject}".strip()
                    self._ask(self.questions, name, ask.chips(label, options))

    def _ask_about_row(self, row: int) -> None:
        field = ask.chips(f"{ask.ABOUT[Topic.ROW]} {row}", ask.ANSWERS[Topic.ROW])
        self._ask(self.questions, f"{Topic.ROW}-{row}", field)

    def _plain_doubts(self) -> list[Doubt]:
        return [doubt for doubt in self.doubts if doubt.topic not in ask.ANSWERS]

    def _ask(self, section: list[forms.BoundField], name: str, field: forms.Field) -> Any:
        """Adds the field and gives its answer, or "" while it has no good one."""
        self.fields[name] = field
        section.append(self[name])
        answer = ""
        with suppress(forms.ValidationError):
            answer = field.clean(self.data.get(name)) or ""
        # A browser sends a list's first choice back even if nobody touched it.
        if answer and answer != field.initial:
            self._answers[name] = answer
        return answer


def _column_field(header: tables.Row, index: int) -> str:
    """Named for its sheet too, so that an answer does not follow the GM to another."""
    return f"column-{fingerprint(header)[:6]}-{index}"


def _key(doubt: Doubt) -> str:
    return fingerprint(doubt.words)[:8]
