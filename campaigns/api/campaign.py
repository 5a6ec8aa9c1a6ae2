from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.api.call import Call
from campaigns.api.moments import MomentOut
from campaigns.api.schemas import Named
from campaigns.models import Player
from campaigns.queries import moments
from campaigns.queries.payouts import payments
from campaigns.queries.purses import is_on_sale
from campaigns.queries.viewer import Viewer
from rules.currency import PaidTo

router = Router(tags=["campaign"])


class PlayerOut(Named):
    role: Player.Role


class Me(Schema):
    campaign: Named
    player: PlayerOut


class ReasonOut(Schema):
    slug: str
    name: str
    low: int
    high: int


class PayoutOut(Schema):
    currency: str = Field(alias="currency.slug")
    to: PaidTo
    amount: int = Field(description="0 for as much as was paid.")


class OptionOut(Schema):
    slug: str
    name: str
    pricing: str
    price: int
    max_price: int | None
    effect: str
    approval: bool
    payouts: list[PayoutOut] = []


class CurrencyOut(Schema):
    slug: str
    name: str
    held_by: str
    divides_into: str = Field("", description="A currency's slug, or blank.")
    reasons: list[ReasonOut]
    options: list[OptionOut]


class CampaignOut(Named):
    time_zone: str
    systems: list[str]
    revision: int
    players: list[PlayerOut]
    currencies: list[CurrencyOut]
    moments: list[MomentOut] = []


@router.get("/me", response=Me)
def me(request: HttpRequest) -> Viewer:
    """The seat and campaign that the token opens."""
    viewer: Viewer = request.auth  # type: ignore[attr-defined]
    return viewer


@router.get("/campaigns/{campaign}", response=CampaignOut, url_name="campaign")
def get_campaign(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """Its players, and its award and spend tables with the slugs that other calls take."""
    call = Call(request, campaign)
    reasons = call.campaign.reasons.filter(retired=False)
    currencies = [
        vars(currency)
        | {
            "reasons": [each for each in reasons if each.currency_id == currency.pk],
            "options": [
                vars(option) | {"payouts": payments(option, call.viewer.currencies)}
                for option in call.viewer.options[currency.pk]
                if is_on_sale(option, call.campaign)
            ],
        }
        for currency in call.viewer.currencies
    ]
    return {
        **vars(call.campaign),
        "players": call.campaign.players.seated(),
        "currencies": currencies,
        "moments": moments.in_use(call.campaign),
    }
