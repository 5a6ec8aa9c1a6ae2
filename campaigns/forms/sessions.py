from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone

from campaigns.forms.base import ActionForm, AmountField, NoteField, Pick, PickSeveral, Readers
from campaigns.forms.moments import DiceForm
from campaigns.models import Session
from campaigns.models.sessions import MAX_SESSION_NOTES
from campaigns.queries import sessions
from campaigns.queries.next_game import expected_players, next_game
from campaigns.queries.viewer import Viewer
from rules.moments import SESSION_START


def _day() -> forms.DateField:
    return forms.DateField(label="Date", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class _WhoForm(ActionForm):
    present = PickSeveral(label="Who is here?", required=False)
    gm = Pick(label="GM for the night", widget=forms.Select)
    number = AmountField(label="Session number", min_value=0)

    def __init__(self, data: QueryDict | None, viewer: Viewer) -> None:
        super().__init__(data)
        seated = list(viewer.campaign.players.seated())
        self.offer("present", seated)
        self.offer("gm", seated)
        self.fields["present"].help_text = "The night's GM earns nothing, ticked or not."
        if data is None:
            self.initial = {
                "present": sessions.usual_players(viewer.campaign),
                "gm": viewer.player,
                "number": sessions.next_number(viewer.campaign),
                "day": timezone.localdate(),
            }


class StartForm(_WhoForm, DiceForm):
    def __init__(self, data: QueryDict | None, viewer: Viewer) -> None:
        super().__init__(data, viewer)
        self.ask_for_dice(SESSION_START, viewer.currencies)
        game = next_game(viewer.campaign, timezone.now()) if data is None else None
        if game and (game.coming or game.away):
            self.initial["present"] = expected_players(viewer.campaign, game)
            self.fields["present"].help_text = (
                f"Ticked by the answers for {game.day.day} {game.day:%B}. "
                f"{self.fields['present'].help_text}"
            )


class RecordForm(_WhoForm):
    day = _day()
    present = PickSeveral(label="Who was there?", required=False)
    field_order = ["day"]


class EditForm(ActionForm):
    notes = NoteField(
        Readers.EVERYONE, max_length=MAX_SESSION_NOTES, widget=forms.Textarea({"rows": 5})
    )
    day = _day()
    number = AmountField(label="Session number", min_value=0)
    gm = Pick(label="GM for the night", widget=forms.Select)

    def __init__(self, data: QueryDict | None, viewer: Viewer, session: Session) -> None:
        initial: dict[str, Any] = {"notes": session.notes, "day": session.date, "gm": session.gm}
        super().__init__(data, initial=initial | {"number": session.number})
        others = viewer.campaign.players.seated() if viewer.is_gm else []
        self.offer("gm", [session.gm, *others])
        if not viewer.is_gm:
            self.fields["gm"].widget = forms.HiddenInput()
