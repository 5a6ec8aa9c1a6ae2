import re
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, LinesField, Pick
from campaigns.models import Player

_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")
_SEPARATOR = re.compile(r"[;\t]|,(?!\s*(?:[JS]r|II|III|IV)\b)")


class NamesField(LinesField):
    """Names as people list them: one to a line, bulleted or not, or all on one line with commas."""

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"autocapitalize": "words"})
        super().__init__(max_length=50_000, widget=widget, **kwargs)

    def clean(self, value: Any) -> list[str]:
        lines = [line for line in super().clean(value).splitlines() if line.strip()]
        if len(lines) == 1:
            lines = _SEPARATOR.split(lines[0])
        tidied = (_BULLET.sub("", line).strip(" \t,;") for line in lines)
        return list(filter(None, tidied))


class SeatsForm(ActionForm):
    typed = NamesField(label="Names", help_text="One to a line. Nobody needs an email address.")
    as_guests = forms.BooleanField(label="They are guests: a name only, no link", required=False)


class MergeForm(ActionForm):
    into = Pick(label="Which seat stays?")

    def __init__(self, data: QueryDict | None, spare: Player) -> None:
        super().__init__(data)
        self.offer("into", spare.campaign.players.seated().exclude(pk=spare.pk))
