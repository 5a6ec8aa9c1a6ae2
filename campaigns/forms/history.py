from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, Pick
from campaigns.queries.viewer import Viewer

SESSIONS_OFFERED = 30
LAST_NUMBER = 2**31 - 1


class PagingForm(ActionForm):
    """Reads a query string. What it cannot read narrows nothing."""

    before = forms.IntegerField(required=False, min_value=1, max_value=LAST_NUMBER)

    def chosen(self, name: str) -> Any:
        self.is_valid()
        return self.cleaned_data.get(name)


class FilterForm(PagingForm):
    player = Pick(required=False, widget=forms.Select)
    session = Pick(required=False, widget=forms.Select)
    currency = Pick(required=False, widget=forms.Select)

    def __init__(self, data: QueryDict, viewer: Viewer) -> None:
        super().__init__(data)
        sessions = viewer.campaign.sessions.held()
        recent = list(sessions[:SESSIONS_OFFERED]) if viewer.has_sessions else []
        # An older session is reached from its own page.
        if len(recent) == SESSIONS_OFFERED and (linked := _uuid(data.get("session"))):
            recent += sessions.filter(pk=linked)
        self.offer("player", viewer.campaign.players.all(), blank="Everyone")
        self.offer("session", recent, blank="Any session")
        self.offer("currency", viewer.currencies, blank="Everything")
        self.filters = [self["player"], *([self["session"]] if recent else [])]
        self.filters += [self["currency"]] if viewer.currencies else []


def _uuid(typed: str | None) -> UUID | None:
    try:
        return UUID(typed or "")
    except ValueError:
        return None
