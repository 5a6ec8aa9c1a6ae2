from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, Chips, NameField, Pick, PickSeveral
from campaigns.models import Attendance, Player


class ArriveForm(ActionForm):
    players = PickSeveral(label="Who has arrived?", required=False)
    guest = NameField(label="Or a guest's name", required=False)

    def __init__(self, data: QueryDict | None, expected: list[Player]) -> None:
        super().__init__(data)
        self.offer("players", expected)
        if not expected:
            self.fields["players"].widget = forms.MultipleHiddenInput()
            self.fields["guest"].label = "Everyone seated is here. A guest's name"


class MarkForm(ActionForm):
    status = Chips(
        label="Where are they?",
        choices=Attendance.Status.choices,
        help_text="Someone who left early still earns the night's awards.",
    )


class CharacterForm(ActionForm):
    character = Pick(label="Who do they play?")

    def __init__(self, data: QueryDict | None, row: Attendance) -> None:
        super().__init__(data, initial={"character": row.character_id})
        self.offer("character", row.player.characters.in_play())
