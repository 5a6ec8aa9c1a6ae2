"""A call to the API: whose token it bears, and how it reaches an action."""

from dataclasses import replace
from http import HTTPStatus
from typing import Annotated, TypeVar
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from ninja import Header
from ninja.errors import HttpError
from ninja.responses import Response
from ninja.security import HttpBearer

from campaigns.actions import tokens
from campaigns.api.schemas import Saved, Write
from campaigns.ledger.ask import MAX_KEY, Ask
from campaigns.ledger.recording import Receipt
from campaigns.models import (
    AnyHolder,
    AwardReason,
    Character,
    Currency,
    Event,
    Holder,
    Player,
    Record,
    SpendOption,
)
from campaigns.queries import history, secrecy
from campaigns.queries.holders import keeper
from campaigns.queries.seating import usual_characters
from campaigns.queries.viewer import Viewer
from campaigns.views import pace
from rules.errors import BadInput

R = TypeVar("R", bound=Record)
Key = Annotated[str, Header(alias="Idempotency-Key", min_length=1, max_length=MAX_KEY)]
Answer = HttpResponse


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Viewer | None:
        if (player := tokens.use(token.strip())) is None:
            return None
        pace.check(player)
        return Viewer(player)


class Call:
    def __init__(self, request: HttpRequest, campaign: UUID) -> None:
        self.viewer: Viewer = request.auth  # type: ignore[attr-defined]
        self.player, self.campaign = self.viewer.player, self.viewer.campaign
        if self.campaign.pk != campaign:
            raise _missing("This token opens no campaign with that id.")

    def ask(self, key: str, body: Write | None = None) -> Ask:
        ask = replace(Ask.by(self.player), key=key)
        return ask.confirming(*body.confirm).showing(body.shown_values()) if body else ask

    def find(self, model: type[R], pk: UUID) -> R:
        if row := model._default_manager.filter(campaign=self.campaign, pk=pk).first():
            return row
        raise _missing(f"This campaign has no {model._meta.verbose_name} with the id {pk}.")

    def by_slug(self, model: type[R], slug: str, **within: object) -> R:
        row = model._default_manager.filter(campaign=self.campaign, slug=slug, **within).first()
        if row and not secrecy.hides(row, self.player):
            return row
        raise _missing(f"There is no {model._meta.verbose_name} “{slug}” here.")

    def option(self, currency: str, slug: str) -> SpendOption:
        return self.by_slug(SpendOption, slug, currency=self.by_slug(Currency, currency))

    def reason(self, currency: str, slug: str) -> AwardReason:
        return self.by_slug(AwardReason, slug, currency=self.by_slug(Currency, currency))

    def holder(self, pk: UUID | None, currency: Currency) -> Holder:
        """With no id: the caller, or the character they play if characters hold the currency."""
        if pk:
            return self.campaign.players.filter(pk=pk).first() or self.find(Character, pk)
        return self.character(None) if currency.is_held_by_characters else self.player

    def any_holder(self, pk: UUID | None, currency: Currency) -> AnyHolder:
        """As `holder`, or else the party or the GM."""
        if pk is None and currency.is_shared:
            return keeper(currency, self.player)
        shared = self.campaign.shared_holders.filter(pk=pk).first() if pk else None
        return shared or self.holder(pk, currency)

    def seat(self, pk: UUID | None) -> Player:
        return self.find(Player, pk) if pk else self.player

    def character(self, pk: UUID | None) -> Character:
        if pk:
            return self.find(Character, pk)
        if character := usual_characters([self.player]).get(self.player.pk):
            return character
        raise BadInput(f"{self.player} has no character in play. Name one by its id.")

    def saved(self, receipt: Receipt) -> Answer:
        written = history.visible(self.campaign, self.player).filter(batch=receipt.batch)
        events = with_entries(history.latest(written, len(receipt.events)))[::-1]
        status = HTTPStatus.OK if receipt.is_repeat else HTTPStatus.CREATED
        saved = Saved.model_validate({"id": receipt.batch.outcome, "events": events})
        return Response(saved, status=status, content_type="application/json; charset=utf-8")


def with_entries(events: list[Event]) -> list[Event]:
    prefetch_related_objects(events, "entries__account__currency")
    return events


def _missing(message: str) -> HttpError:
    return HttpError(HTTPStatus.NOT_FOUND, message)
