from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns import registry
from campaigns.actions import answers, claims, proposals, quotes
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import AsShown, Named, PricedWrite, Text, Whole, Write
from campaigns.models import Proposal
from campaigns.queries.picks import picks
from rules.errors import BadInput

router = Router(tags=["offers and approvals"])


class ProposalOut(Schema):
    id: UUID
    kind: Proposal.Kind
    label: str
    proposer: Named
    decider: Named | None
    price: int = Field(description="For a claim or a bargain, what it pays.")
    refusal_price: int = Field(0, description="What declining a bargain costs.")
    needs_a_price: bool = Field(False, description="True while it waits for the GM's quote.")
    note: str
    picks: list[str] = Field([], description="What its label leaves out, such as a typed die.")

    @staticmethod
    def resolve_picks(proposal: Proposal) -> list[str]:
        return picks(proposal)


class Proposals(Schema):
    proposals: list[ProposalOut]


class ShownShares(AsShown):
    given: Whole | None = Field(default=None, description="What the giver pays.")
    adding: Whole | None = Field(default=None, description="What the taker adds.")


class ShownMissing(AsShown):
    missing: Whole | None = Field(default=None, description="What the call still needs.")


class ApproveIn(PricedWrite):
    amount: Whole | None = Field(default=None, description="For a claim: what to pay instead.")


class QuoteIn(Write):
    points: Whole


class DeclineIn(Write):
    note: Text = ""


@router.get("/campaigns/{campaign}/proposals", response=Proposals)
def list_proposals(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """What waits for the caller's answer, and what the caller waits for. A GM sees all."""
    viewer = Call(request, campaign).viewer
    return {"proposals": [*viewer.inbox, *viewer.outbox, *viewer.others_inboxes]}


@router.post("/campaigns/{campaign}/proposals/{proposal}/approve")
def approve(
    request: HttpRequest,
    campaign: UUID,
    proposal: UUID,
    key: Key,
    body: ApproveIn = ApproveIn(),
) -> Answer:
    """A GM's yes to a purchase, a claim or a story's awards. A player's to a bargain or a quote."""
    call = Call(request, campaign)
    asked = call.find(Proposal, proposal)
    if body.amount is not None:
        if asked.kind != Proposal.Kind.CLAIM:
            raise BadInput("Only a claim is approved for another amount.")
        return call.saved(claims.approve_claim(call.ask(key, body), asked, amount=body.amount))
    theirs = (
        each.approvals[asked.kind] for each in registry.systems() if asked.kind in each.approvals
    )
    action = next(theirs, answers.yes_to(asked))
    return call.saved(action(call.ask(key, body), asked))


@router.post("/campaigns/{campaign}/proposals/{proposal}/quote")
def quote(request: HttpRequest, campaign: UUID, proposal: UUID, key: Key, body: QuoteIn) -> Answer:
    """The GM's price for a request. It then waits for its asker to approve or decline."""
    call = Call(request, campaign)
    asked = call.find(Proposal, proposal)
    return call.saved(quotes.quote(call.ask(key, body), asked, points=body.points))


@router.post("/campaigns/{campaign}/proposals/{proposal}/decline")
def decline(
    request: HttpRequest, campaign: UUID, proposal: UUID, key: Key, body: DeclineIn = DeclineIn()
) -> Answer:
    """Declining a bargain costs its `refusal_price`."""
    call = Call(request, campaign)
    asked = call.find(Proposal, proposal)
    return call.saved(answers.no_to(asked)(call.ask(key, body), asked, note=body.note))


@router.post("/campaigns/{campaign}/proposals/{proposal}/withdraw")
def withdraw(request: HttpRequest, campaign: UUID, proposal: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(proposals.withdraw(call.ask(key), call.find(Proposal, proposal)))
