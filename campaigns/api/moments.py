from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.actions import currency_steps, moments
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Slug, Text, Whole, Write
from campaigns.models import Currency, Moment

router = Router(tags=["moments"])

RealDice = Annotated[
    dict[Text, Whole | Text],
    Field(description="What real dice showed, by the currency's slug. The app rolls the rest."),
]


class MomentOut(Schema):
    slug: str
    name: str
    every: str
    next_at: datetime | None = Field(description="When the clock next marks it, if it does.")


class MarkIn(Write):
    moment: Slug
    player_ids: list[UUID] | None = Field(
        default=None, max_length=100, description="Those present, unless this is given."
    )
    dice: RealDice = {}


class OwnAmountIn(Write):
    currency: Slug
    holder_id: UUID
    amount: Whole | None = Field(description="Null puts back the usual amount.")


def as_faces(dice: RealDice) -> dict[str, str]:
    return {name: str(faces) for name, faces in dice.items()}


@router.post("/campaigns/{campaign}/moments")
def mark_moment(request: HttpRequest, campaign: UUID, key: Key, body: MarkIn) -> Answer:
    call = Call(request, campaign)
    moment = call.by_slug(Moment, body.moment)
    players = None if body.player_ids is None else [call.seat(pk) for pk in body.player_ids]
    dice = as_faces(body.dice)
    return call.saved(moments.mark_moment(call.ask(key, body), moment, players=players, dice=dice))


@router.post("/campaigns/{campaign}/own-amounts")
def set_own_amount(request: HttpRequest, campaign: UUID, key: Key, body: OwnAmountIn) -> Answer:
    """What the currency's moments use for one holder, such as a character's refresh."""
    call = Call(request, campaign)
    currency = call.by_slug(Currency, body.currency)
    holder = call.holder(body.holder_id, currency)
    ask = call.ask(key, body)
    return call.saved(currency_steps.set_own_amount(ask, holder, currency, amount=body.amount))
