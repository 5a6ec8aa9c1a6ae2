from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns import registry
from campaigns.actions import proposals, spending
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import AsShown, Named, PricedWrite, Text, Whole, Write
from campaigns.models import Proposal
from campaigns.queries.picks import picks

router = Router(tags=["offers and approvals"])


class ProposalOut(Schema):
    id: UUID
    kind: Proposal.Kind
    label: str
    proposer: Named
    decider: Named | None
    price: int
    note: str
    picks: list[str] = Field(description="What its label leaves out, such as a typed die.")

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
    body: PricedWrite = PricedWrite(),
) -> Answer:
    """A GM's yes to a purchase, or to a story's awards."""
    call = Call(request, campaign)
    asked = call.find(Proposal, proposal)
    theirs = (
        each.approvals[asked.kind] for each in registry.systems() if asked.kind in each.approvals
    )
    action = next(theirs, spending.approve)
    return call.saved(action(call.ask(key, body), asked))


@router.post("/campaigns/{campaign}/proposals/{proposal}/decline")
def decline(
    request: HttpRequest, campaign: UUID, proposal: UUID, key: Key, body: DeclineIn = DeclineIn()
) -> Answer:
    call = Call(request, campaign)
    return call.saved(
        proposals.decline(call.ask(key, body), call.find(Proposal, proposal), note=body.note)
    )


@router.post("/campaigns/{campaign}/proposals/{proposal}/withdraw")
def withdraw(request: HttpRequest, campaign: UUID, proposal: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(proposals.withdraw(call.ask(key), call.find(Proposal, proposal)))
