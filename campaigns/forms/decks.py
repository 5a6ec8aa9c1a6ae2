from typing import Any

from django import forms

from campaigns.files.decks import looking_up, read_deck
from campaigns.forms.base import ActionForm, AmountField, as_form_error
from campaigns.forms.fate_deck import ColourField
from campaigns.forms.uploads import PasteField, file_or_paste
from rules.fate_deck import MAX_CARDS, Colour, Listed


class CountsForm(ActionForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for colour in Colour:
            self.fields[colour] = AmountField(
                label=colour.label, min_value=0, max_value=MAX_CARDS, required=False
            )

    def arguments(self) -> dict[str, Any]:
        counts = self.cleaned_data
        return {"cards": [Listed("", counts[c], c) for c in Colour if counts[c]]}


class ListForm(ActionForm):
    file = forms.FileField(
        label="Upload a list",
        required=False,
        help_text="An export from Deckbox, Moxfield, ManaBox, Archidekt, Dragon Shield, MTGO or "
        "CubeCobra, or any table with a Name column.",
    )
    text = PasteField("Or paste one", placeholder="4 Lightning Bolt\n2 Forest")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file = self.cleaned_data["file"]
        content = file_or_paste(file, self.cleaned_data["text"])
        with as_form_error("file" if file else "text"):
            listed = looking_up.with_remembered(read_deck(content))
        return {"cards": listed.cards, "lacks": listed.lacks}


class ColourForm(ActionForm):
    colour = ColourField()
