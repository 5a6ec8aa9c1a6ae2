"""A table that is either uploaded or pasted."""

from typing import IO

from django import forms

from campaigns.files import encodings, tables


class PasteField(forms.CharField):
    def __init__(self, label: str, **attrs: object) -> None:
        widget = forms.Textarea({"spellcheck": "false", **attrs})
        super().__init__(label=label, required=False, strip=False, widget=widget)


class EncodingField(forms.ChoiceField):
    """Left alone it cleans to "", and the file is read as Unicode or else Western European."""

    def __init__(self) -> None:
        super().__init__(
            label="Language of the file",
            help_text="If names look wrong, choose the language that they are in.",
            choices=[("", "Unicode or Western European"), *encodings.LANGUAGES.items()],
            initial="",
            required=False,
        )


def file_or_paste(file: IO[bytes] | None, pasted: str) -> bytes:
    if bool(file) == bool(pasted.strip()):
        raise forms.ValidationError("Either choose a file or paste its contents.")
    return tables.content_of(file) if file else tables.as_bytes(pasted)
