from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router

from campaigns.actions import divisions
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Slug, Text, Whole, Write
from campaigns.models import Currency

router = Router(tags=["points"])


class DivisionIn(Write):
    currency: Slug
    into: Slug | None = Field(default=None, description="Left out, the points are new.")
    points: Whole
    holder_ids: list[UUID] | None = Field(
        default=None, min_length=1, max_length=100, description="By default, those present."
    )
    note: Text = ""


@router.post("/campaigns/{campaign}/divisions")
def divide(request: HttpRequest, campaign: UUID, key: Key, body: DivisionIn) -> Answer:
    """Equal shares in one event. What does not divide evenly is left over."""
    call = Call(request, campaign)
    ask, points, note = call.ask(key, body), body.points, body.note
    currency = call.by_slug(Currency, body.currency)
    holders = [call.any_holder(pk, currency) for pk in body.holder_ids or []] or None
    if body.into is None:
        receipt = divisions.divide_award(ask, currency, points=points, holders=holders, note=note)
    else:
        into = call.by_slug(Currency, body.into)
        receipt = divisions.divide(
            ask, currency, into=into, points=points, holders=holders, note=note
        )
    return call.saved(receipt)
