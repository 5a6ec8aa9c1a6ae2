"""Forms whose successors take other arguments."""

from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.actions.corrections import UndoPreview
from campaigns.admin.asking import HostPrompt
from campaigns.files import house_rules
from campaigns.forms.base import ActionForm, AmountField, as_form_error
from campaigns.forms.sheets import SheetForm
from campaigns.models import Account, Proposal
from campaigns.queries.sheets import Sheet
from campaigns.queries.undo_figures import UndoFigure
from rules.fate_deck import MAX_UNUSED
from rules.fortune import StorySize
from rules.house_rules import HouseRules
from rules.words import figure

IMPORT_EXAMPLES = 3
_ChapterSheetForm: Any = resolve_name("campaigns.systems.stories.forms.chapters:ChapterSheetForm")


class ChapterSheetForm(_ChapterSheetForm):  # type: ignore[misc]
    """Its successor finds the sheet, and what waits for a GM, from the chapter."""

    def __init__(
        self, data: QueryDict | None, sheet: Sheet, waiting: Proposal | None, size: StorySize | None
    ) -> None:
        super().__init__(data, sheet.occasion, size)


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


class RulesFileForm(ActionForm):
    file = forms.FileField(label="Rules file")

    def clean_file(self) -> HouseRules:
        with as_form_error():
            return house_rules.read(self.cleaned_data["file"])

    def arguments(self) -> dict[str, Any]:
        rules: HouseRules = self.cleaned_data["file"]
        return vars(rules) | {"systems": sorted(rules.systems)}


@dataclass(kw_only=True)
class Asking(HostPrompt):
    results: list[tuple[Account, int]] = field(default_factory=list)

    def __post_init__(self) -> None:
        figures = [
            UndoFigure(str(account), "", figure(account.balance), figure(after))
            for account, after in self.results
        ]
        self.preview = UndoPreview(figures)
