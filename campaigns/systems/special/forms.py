from typing import Any

from django import forms

from campaigns.forms.base import ActionForm, DieField, NameField, NoteField
from campaigns.systems.fate_deck.forms.draws import RealCardForm
from rules.dice import D4
from rules.special import MAX_LEVEL


class LevelRollForm(ActionForm):
    die = DieField(D4)


class NextCardForm(RealCardForm):
    position = forms.IntegerField(widget=forms.HiddenInput)

    def arguments(self) -> dict[str, Any]:
        return {"position": self.cleaned_data["position"], "card": self.card}


class CardNoteForm(ActionForm):
    note = NoteField(label="What does it mean for the character?")


class RealCardNoteForm(RealCardForm, CardNoteForm):
    def arguments(self) -> dict[str, Any]:
        return {"note": self.cleaned_data["note"], "face": self.card}


class FinalLevelForm(ActionForm):
    level = forms.IntegerField(label="Final level", min_value=1, max_value=MAX_LEVEL)


class FinishForm(ActionForm):
    name = NameField(label="The character's name")
    level = forms.IntegerField(widget=forms.HiddenInput)
