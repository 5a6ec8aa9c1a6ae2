from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.files import encodings, tables, workbooks
from campaigns.files.errors import BadRow
from campaigns.files.imports import Preview, default_choices
from campaigns.files.ledgers import MAX_ROWS, Choices, Role, Sheet, draft_ledger, read_sheet
from campaigns.files.ledgers.choices import FIGURES
from campaigns.files.ledgers.headers import find_header
from campaigns.forms.base import ActionForm, NameField, as_form_error
from campaigns.forms.import_doubts import Doubts
from campaigns.forms.import_grid import ImportGrid
from campaigns.forms.import_questions import GrowingForm, about_the_rows, select
from campaigns.forms.matching import MatchField
from campaigns.forms.uploads import EncodingField, PasteField, file_or_paste
from campaigns.ledger.arguments import fingerprint
from campaigns.models import Currency, Player, Upload
from campaigns.queries.imports import Match, Spelling
from rules.errors import Refusal
from rules.words import listed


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


class PreviewForm(GrowingForm):
    """Valid once nothing is in doubt, and Import is pressed under the very result it gives."""

    shown = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, upload: Upload, gm: Player) -> None:
        super().__init__(data)
        self.upload, self.gm = upload, gm
        self.questions: list[forms.BoundField] = []
        self.people: list[forms.BoundField] = []
        self.newcomers: list[forms.BoundField] = []
        self.settings: list[forms.BoundField] = []
        self.grid, self.doubts = ImportGrid(self), Doubts(self, self.questions)
        self.offers_encoding = False
        self.preview: Preview | None = None
        self.problem: Refusal | None = None
        self._assumed = ""
        self._names: list[str] = []
        try:
            self.preview = self._read()
        except Refusal as refusal:
            self.problem = refusal
        self.doubts.ask()

    @property
    def owes(self) -> bool:
        return bool(self.preview and any(each.owes_more for each in self.preview.outcomes))

    @property
    def matches_a_newcomer(self) -> bool:
        return any(field.data for field in self.newcomers)

    @property
    def assumption(self) -> str:
        """Names are where a wrong encoding shows, so they stand beside it."""
        if not self._assumed:
            return ""
        names = listed(dict.fromkeys(name for name in self._names if not name.isascii()))
        told = encodings.assumption(self._assumed)
        return f"{told} That gives {names}." if names else told

    @property
    def result(self) -> str:
        """Pins what the page shows. Play may go on meanwhile, unless it deepens a debt."""
        if (preview := self.preview) is None:
            return ""
        debts = [each.after for each in preview.outcomes if each.owes_more]
        reading = sorted(self.answers.items()), preview.ledger.digest, len(preview.lines)
        return fingerprint((reading, preview.matches, debts))

    def clean(self) -> dict[str, Any]:
        if not self.preview or self.doubts.are_open or self.data.get("shown") != self.result:
            raise forms.ValidationError("That has changed. Check the preview, then import.")
        with as_form_error():
            return self.preview.arguments(self.upload.name)

    def _read(self) -> Preview:
        table = self._read_table()
        rows, self._assumed = table.rows, table.assumed_encoding
        self.offers_encoding |= bool(self._assumed)
        choices = default_choices(self.gm.campaign)
        choices = self.doubts.with_answers(choices, [row.number for row in rows])
        choices = self._ask_about_columns(find_header(rows, choices), choices)
        sheet = read_sheet(rows, choices, table.outside)
        self.doubts.found = sheet.doubts
        doubted = {subject for doubt in self.doubts.proposals for subject in doubt.subjects}
        self.grid.show(sheet, choices, doubted)
        if "currency" in self.fields and any(not each.currency for each in sheet.having(*FIGURES)):
            self.settings.append(self["currency"])
        if choices.holder or not sheet.having(Role.HOLDER, Role.CHARACTER, Role.PLAYER):
            self.questions.append(self["holder"])
        return self._read_rows(sheet, choices)

    def _read_table(self) -> tables.ReadTable:
        content, worksheet = bytes(self.upload.content), ""
        if titles := workbooks.sheets_to_choose(content):
            field = select("Sheet of the workbook", zip(titles, titles, strict=True))
            worksheet = self.ask(self.settings, "worksheet", field)
        encoding = self.ask([], "encoding", EncodingField())
        self.offers_encoding = bool(encoding)
        try:
            return tables.read_table(
                content, max_rows=MAX_ROWS, worksheet=worksheet, encoding=encoding
            )
        except encodings.WrongEncoding:
            self.offers_encoding = True
            raise

    def _ask_about_columns(self, header: tables.Row, choices: Choices) -> Choices:
        in_use = Currency.objects.in_use(self.gm.campaign)
        currencies = {currency.slug: currency.name for currency in in_use}
        if len(currencies) > 1:
            field = select("Points with no currency named are", currencies.items())
            currency = self.ask([], "currency", field) or choices.currency
            choices = replace(choices, currency=currency)
        # A holder's name changes what the columns are taken for, so it is needed before them.
        holder = self.ask([], "holder", NameField(label="Player or character", required=False))
        return self.grid.ask(header, currencies, replace(choices, holder=holder))

    def _read_rows(self, sheet: Sheet, choices: Choices) -> Preview:
        """Reads once, with the answers so far. A question appears when it is first needed."""
        questions = about_the_rows()
        answers: dict[str, Any] = {
            name: self.ask(self.questions, name, field) or None
            for name, (_, field) in questions.items()
            if self.data.get(name)
        }
        try:
            return self._matched(sheet, replace(choices, **answers))
        except Refusal as refusal:
            needed = {name for name, (need, _) in questions.items() if isinstance(refusal, need)}
            for name in needed - set(answers):
                self.ask(self.questions, name, questions[name][1])
            if not needed and isinstance(refusal, BadRow) and refusal.row != sheet.header.number:
                self.doubts.ask_about_unreadable(refusal.row)
            raise

    def _matched(self, sheet: Sheet, choices: Choices) -> Preview:
        ledger = draft_ledger(sheet, choices)
        self.doubts.found = [*sheet.doubts, *ledger.doubts]
        preview = Preview(self.gm, sheet, ledger, self.doubts.repeats)
        self._names = [spelling.name for spelling in preview.spellings]
        preview.match(self._ask_who(preview))
        self.doubts.found = preview.doubts
        return preview

    def _ask_who(self, preview: Preview) -> dict[Spelling, Match]:
        unsure = (each for each in preview.spellings if not preview.is_plainly_here(each))
        chosen = {}
        for spelling in unsure:
            field = MatchField(preview, spelling)
            section = self.people if field.is_doubtful else self.newcomers
            if key := self.ask(section, f"who-{fingerprint(spelling)[:12]}", field):
                chosen[spelling] = field.matches[key]
        return chosen
