from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router

from campaigns.actions import bargains, claims, votes
from campaigns.api.call import Answer, Call, Key
from campaigns.api.points import ShownAmount
from campaigns.api.schemas import PlayerId, Slug, Text, Whole, Write

router = Router(tags=["claims, bargains and votes"])


class ReasonIn(Write):
    currency: Slug
    reason: Slug


class AmountIn(ReasonIn):
    amount: Whole | None = Field(default=None, description="Needed unless the reason has just one.")
    note: Text = ""
    shown: ShownAmount | None = None


class ClaimIn(AmountIn):
    holder_id: PlayerId = None


class BargainIn(AmountIn):
    holder_id: UUID = Field(description="A player, or their character if characters hold it.")


class VoteIn(ReasonIn):
    holder_id: UUID = Field(description="The player who gets the vote, or their character.")
    player_id: PlayerId = None


@router.post("/campaigns/{campaign}/claims")
def claim(request: HttpRequest, campaign: UUID, key: Key, body: ClaimIn) -> Answer:
    """Pays at once. If the award needs the GM's yes, `id` is that of a proposal instead."""
    call = Call(request, campaign)
    reason = call.reason(body.currency, body.reason)
    # The party's points, and the GM's, are claimed by the caller.
    is_shared = call.campaign.shared_holders.filter(pk=body.holder_id).exists()
    holder = call.holder(None if is_shared else body.holder_id, reason.currency)
    ask = call.ask(key, body)
    return call.saved(claims.claim_award(ask, holder, reason, amount=body.amount, note=body.note))


@router.post("/campaigns/{campaign}/bargains")
def offer_bargain(request: HttpRequest, campaign: UUID, key: Key, body: BargainIn) -> Answer:
    """`id` is that of a proposal, which its player approves or declines."""
    call = Call(request, campaign)
    reason = call.reason(body.currency, body.reason)
    holder = call.holder(body.holder_id, reason.currency)
    ask, amount = call.ask(key, body), body.amount
    return call.saved(
        bargains.offer_bargain(ask, reason, holder=holder, amount=amount, note=body.note)
    )


@router.post("/campaigns/{campaign}/votes")
def vote(request: HttpRequest, campaign: UUID, key: Key, body: VoteIn) -> Answer:
    """Casts or changes a vote, until the session's sheet is posted."""
    call = Call(request, campaign)
    reason = call.reason(body.currency, body.reason)
    choice = call.holder(body.holder_id, reason.currency)
    return call.saved(
        votes.vote(call.ask(key, body), call.seat(body.player_id), reason, choice=choice)
    )
