from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.actions import awards, gifts, spending
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import AsShown, Choices, PlayerId, PricedWrite, Slug, Text, Whole, Write
from campaigns.models import AwardReason, Currency
from campaigns.queries import balances
from campaigns.queries.levels import level_of

router = Router(tags=["points"])


class BalanceOut(Schema):
    holder: str = Field(alias="holder.name")
    holder_id: UUID = Field(alias="holder.pk")
    currency: str = Field(alias="currency.slug")
    balance: int = Field(alias="points")
    score: int | None
    level: int | None = Field(None, description="Null where the currency has no levels.")

    @staticmethod
    def resolve_level(balance: balances.Balance) -> int | None:
        level = level_of(balance.holder, balance.currency, balance.points)
        return level.number if level else None


class Balances(Schema):
    balances: list[BalanceOut]


class RedeemIn(Write):
    currency: Slug
    option: Slug
    holder_id: PlayerId = None
    note: Text = ""


class SpendIn(RedeemIn, PricedWrite):
    points: Whole | None = Field(default=None, description="For an option with a ranged price.")
    choices: Choices = Field(
        default={},
        description="What the option's effect needs, such as a `trait`, or `to` for whom it pays.",
    )


class PlainSpendIn(Write):
    currency: Slug
    points: Whole = 1
    holder_id: PlayerId = None
    note: Text = ""


class ShownAmount(AsShown):
    amount: Whole = Field(description="What the reason gives.")


class AwardIn(Write):
    currency: Slug
    holder_ids: list[UUID] = Field(min_length=1, max_length=100)
    reason: Slug | None = None
    amount: Whole | None = Field(default=None, description="Needed unless the reason has just one.")
    note: Text = ""
    shown: ShownAmount | None = None


class GiftIn(Write):
    currency: Slug
    to: UUID = Field(description="Another player, their character, or the party.")
    points: Whole
    holder_id: PlayerId = None
    note: Text = ""


@router.get("/campaigns/{campaign}/balances", response=Balances)
def list_balances(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    return {"balances": balances.seen_by(Call(request, campaign).player)}


@router.post("/campaigns/{campaign}/spends")
def spend(request: HttpRequest, campaign: UUID, key: Key, body: SpendIn) -> Answer:
    """An option that needs the GM's yes is asked for instead, and `id` is that proposal's."""
    call = Call(request, campaign)
    option = call.option(body.currency, body.option)
    holder = call.any_holder(body.holder_id, option.currency)
    return call.saved(
        spending.spend(
            call.ask(key, body),
            holder,
            option,
            points=body.points,
            choices=body.choices,
            note=body.note,
        )
    )


@router.post("/campaigns/{campaign}/plain-spends")
def spend_plainly(request: HttpRequest, campaign: UUID, key: Key, body: PlainSpendIn) -> Answer:
    """Spends points on nothing that the rules list."""
    call = Call(request, campaign)
    currency = call.by_slug(Currency, body.currency)
    holder, ask = call.any_holder(body.holder_id, currency), call.ask(key)
    return call.saved(
        spending.spend_plainly(ask, holder, currency, amount=body.points, note=body.note)
    )


@router.post("/campaigns/{campaign}/redemptions")
def redeem(request: HttpRequest, campaign: UUID, key: Key, body: RedeemIn) -> Answer:
    """Uses one banked purchase."""
    call = Call(request, campaign)
    option = call.option(body.currency, body.option)
    holder = call.any_holder(body.holder_id, option.currency)
    return call.saved(spending.redeem(call.ask(key, body), holder, option, note=body.note))


@router.post("/campaigns/{campaign}/awards")
def give_award(request: HttpRequest, campaign: UUID, key: Key, body: AwardIn) -> Answer:
    call = Call(request, campaign)
    currency = call.by_slug(Currency, body.currency)
    reason = call.by_slug(AwardReason, body.reason, currency=currency) if body.reason else None
    holders = [call.any_holder(pk, currency) for pk in body.holder_ids]
    shown = {str(reason.pk): body.shown.amount} if reason and body.shown else {}
    return call.saved(
        awards.give_award(
            call.ask(key, body).showing(shown),
            holders,
            currency,
            reason=reason,
            amount=body.amount,
            note=body.note,
        )
    )


@router.post("/campaigns/{campaign}/gifts")
def give(request: HttpRequest, campaign: UUID, key: Key, body: GiftIn) -> Answer:
    """Where the currency's settings allow gifts."""
    call = Call(request, campaign)
    currency = call.by_slug(Currency, body.currency)
    giver, to = call.any_holder(body.holder_id, currency), call.any_holder(body.to, currency)
    return call.saved(
        gifts.give(call.ask(key, body), giver, currency, to=to, points=body.points, note=body.note)
    )
