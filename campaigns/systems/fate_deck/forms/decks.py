from typing import Any

from django import forms

from campaigns.files.encodings import WrongEncoding
from campaigns.forms.base import ActionForm, AmountField, as_form_error
from campaigns.forms.uploads import EncodingField, PasteField, file_or_paste
from campaigns.models import Upload
from campaigns.systems.fate_deck.files import DeckList, looking_up, read_deck
from campaigns.systems.fate_deck.forms.draws import ColourField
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


class _ReadingForm(ActionForm):
    """Once it is valid, `listed` is what `content` says in `encoding`."""

    upload: Upload | None = None
    content: bytes
    encoding: str
    listed: DeckList

    def _read(self, content: bytes, encoding: str) -> dict[str, Any]:
        self.content, self.encoding = content, encoding
        self.listed = looking_up.with_remembered(read_deck(content, encoding))
        return {"cards": self.listed.cards, "lacks": self.listed.lacks}


class ListForm(_ReadingForm):
    file = forms.FileField(
        label="Upload a list",
        required=False,
        help_text="An export from Deckbox, Moxfield, ManaBox, Archidekt, Dragon Shield, MTGO or "
        "CubeCobra, a deck from Forge or Cockatrice, or any spreadsheet with a Name column.",
    )
    text = PasteField("Or paste one", placeholder="4 Lightning Bolt\n2 Forest")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "encoding" in self.data:
            self._ask_for_the_encoding()

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file = self.cleaned_data["file"]
        content = file_or_paste(file, self.cleaned_data["text"])
        with as_form_error("file" if file else "text"):
            try:
                return self._read(content, self.cleaned_data.get("encoding", "") if file else "")
            except WrongEncoding:
                self._ask_for_the_encoding()
                raise

    def _ask_for_the_encoding(self) -> None:
        self.fields["encoding"] = EncodingField()
        self.fields["encoding"].help_text = "Choose its language, and the file once more."
        self.order_fields(["file", "encoding"])


class RereadForm(_ReadingForm):
    """The previewed list once more, in another encoding."""

    def __init__(self, *args: Any, upload: Upload | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.upload, self.fields["encoding"] = upload, EncodingField()

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        if self.upload is None:
            raise forms.ValidationError("That file is no longer kept. Upload it again.")
        with as_form_error("encoding"):
            return self._read(bytes(self.upload.content), self.cleaned_data["encoding"])


class ColourForm(ActionForm):
    colour = ColourField()
