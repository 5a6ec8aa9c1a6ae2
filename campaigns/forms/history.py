from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, Pick, as_form_error
from campaigns.queries import search
from campaigns.queries.viewer import Viewer

SESSIONS_OFFERED = 30
LAST_NUMBER = 2**31 - 1
_DATE = forms.DateInput({"type": "date"})


class PagingForm(ActionForm):
    """Reads a query string. What it cannot read narrows nothing."""

    before = forms.IntegerField(required=False, min_value=1, max_value=LAST_NUMBER)

    def chosen(self, name: str) -> Any:
        self.is_valid()
        return self.cleaned_data.get(name)


class FilterForm(PagingForm):
    q = forms.CharField(
        label="Search",
        required=False,
        max_length=search.MAX_LENGTH,
        widget=forms.SearchInput({"placeholder": "Name, award or note"}),
    )
    since = forms.DateField(label="From", required=False, widget=_DATE)
    until = forms.DateField(label="To", required=False, widget=_DATE)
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
        self.filters = [self["since"], self["until"], self["player"]]
        self.filters += [self["session"]] if recent else []
        self.filters += [self["currency"]] if viewer.currencies else []

    @property
    def faults(self) -> list[str]:
        """Of the words and dates. Ignoring one would pass off all of History as its result."""
        typed = (self[name] for name in ("q", "since", "until"))
        return [f"{field.label}: {error}" for field in typed for error in field.errors]

    def clean_q(self) -> list[str]:
        with as_form_error():
            return search.words_in(self.cleaned_data["q"])

    def clean(self) -> None:
        with as_form_error("until"):
            search.check_dates(self.cleaned_data.get("since"), self.cleaned_data.get("until"))


def _uuid(typed: str | None) -> UUID | None:
    try:
        return UUID(typed or "")
    except ValueError:
        return None
