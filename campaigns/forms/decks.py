from typing import Any

from django import forms

from campaigns.files.decks import looking_up, read_deck
from campaigns.files.tables import MAX_BYTES
from campaigns.forms.base import ActionForm, AmountField
from campaigns.forms.fate_deck import ColourField
from rules.errors import BadInput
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
    text = forms.CharField(
        label="Or paste one",
        required=False,
        strip=False,
        widget=forms.Textarea({"placeholder": "4 Lightning Bolt\n2 Forest", "spellcheck": "false"}),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text.strip()):
            raise forms.ValidationError("Either choose a file or paste a list.")
        try:
            listed = read_deck(file.read(MAX_BYTES + 1) if file else text)
        except BadInput as problem:
            raise forms.ValidationError({"file" if file else "text": str(problem)}) from problem
        listed = looking_up.with_remembered(listed)
        return {"cards": listed.cards, "lacks": listed.lacks}


class ColourForm(ActionForm):
    colour = ColourField()
