from django.http import QueryDict

from campaigns.forms.base import ActionForm, DieField, NoteField, Pick
from campaigns.models import Player
from rules.dice import D4
from rules.pool import Spend


class OpeningRollForm(ActionForm):
    face = DieField(D4)


class TokenForm(ActionForm):
    note = NoteField(label="Note (optional)")

    def __init__(self, data: QueryDict | None, spend: Spend, players: list[Player]) -> None:
        """`players` are those whom this viewer may spend for."""
        super().__init__(data)
        if players:
            self.fields["player"] = Pick(label="For whom? (optional)", required=False)
            self.offer("player", players)
        if spend.die:
            self.fields["face"] = DieField(spend.die)
