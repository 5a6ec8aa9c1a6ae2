"""A request from someone with a seat: who is looking, and at which campaign."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django_htmx.middleware import HtmxDetails

from campaigns.forms.base import shown_in
from campaigns.ledger.ask import Ask
from campaigns.models import AnyHolder, Campaign, Character, Holder, Player, Record, SharedHolder
from campaigns.models.prepared import prepared
from campaigns.queries import secrecy
from campaigns.queries.viewer import Viewer

R = TypeVar("R", bound=Record)


class HtmxRequest(HttpRequest):
    """For type checking: a request as django-htmx's middleware leaves it."""

    htmx: HtmxDetails


@dataclass
class SeatedRequest:
    request: HtmxRequest
    viewer: Viewer

    @property
    def campaign(self) -> Campaign:
        return self.viewer.campaign

    @property
    def player(self) -> Player:
        return self.viewer.player

    @property
    def data(self) -> QueryDict | None:
        """What to bind a form to."""
        return self.request.POST if self.request.method == "POST" else None

    @property
    def ask(self) -> Ask:
        posted = self.request.POST
        ask = Ask.by(self.player).confirming(*posted.getlist("confirm")).showing(shown_in(posted))
        return replace(ask, key=posted.get("key") or ask.key)

    def find(self, model: type[R], pk: UUID, *related: str) -> R:
        row: R | None = _rows.first(model, self.campaign, pk, related)
        if row is None or secrecy.hides(row, self.player):
            raise Http404
        row.campaign = self.campaign
        return row

    def holder(self, pk: UUID) -> Holder:
        if pk == self.player.pk:
            return self.player
        return self.campaign.players.filter(pk=pk).first() or self.find(Character, pk, "player")

    def any_holder(self, pk: UUID) -> AnyHolder:
        """As `holder`, or else the party or the GM."""
        try:
            return self.holder(pk)
        except Http404:
            return self.find(SharedHolder, pk)

    def url(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.campaign.pk, *args])

    def render(self, template: str, *, status: int = 200, **context: Any) -> HttpResponse:
        context |= {"viewer": self.viewer, "campaign": self.campaign}
        return render(self.request, template, context, status=status)


@prepared
def _rows(model: type[R], campaign: Campaign, pk: UUID, related: tuple[str, ...]) -> QuerySet[R]:
    rows = model._default_manager.filter(campaign=campaign, pk=pk).order_by()
    return rows.select_related(*related) if related else rows
