from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.actions import chapters, offers, pledges, proposals, spending
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import AsShown, Choices, Named, PricedWrite, Slug, Text, Whole, Write
from campaigns.models import Part, Proposal, SpendOption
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


class OfferIn(Write):
    currency: Slug
    option: Slug = Field(description="A suggestion: the taker may choose another.")
    to: UUID = Field(description="A part in a story, or a character if the currency needs none.")
    points: Whole
    note: Text = ""


class ShownShares(AsShown):
    given: Whole | None = Field(default=None, description="What the giver pays.")
    adding: Whole | None = Field(default=None, description="What the taker adds.")


class ShownMissing(AsShown):
    missing: Whole | None = Field(default=None, description="What the call still needs.")


class AcceptIn(Write):
    option: Slug | None = Field(default=None, description="By default, the one suggested.")
    adding: Whole = Field(
        default=0, description="The most that the taker adds, if the offer falls short."
    )
    choices: Choices = {}
    shown: ShownShares | None = None


class HelpIn(PricedWrite):
    currency: Slug
    option: Slug
    choices: Choices = Field(description="`for` is the id of the part or character it is for.")
    points: Whole | None = Field(default=None, description="For an option with a ranged price.")
    own: Whole = Field(default=0, description="The caller's own pledge.")
    note: Text = ""


class PledgeIn(Write):
    points: Whole
    shown: ShownMissing | None = None


class DeclineIn(Write):
    note: Text = ""


@router.get("/campaigns/{campaign}/proposals", response=Proposals)
def list_proposals(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """What waits for the caller's answer, and what the caller waits for. A GM sees all."""
    viewer = Call(request, campaign).viewer
    return {"proposals": [*viewer.inbox, *viewer.outbox, *viewer.others_inboxes]}


@router.post("/campaigns/{campaign}/offers")
def offer(request: HttpRequest, campaign: UUID, key: Key, body: OfferIn) -> Answer:
    call = Call(request, campaign)
    option = call.option(body.currency, body.option)
    to = call.campaign.characters.filter(pk=body.to).first() or call.find(Part, body.to)
    giver = call.holder(None, option.currency)
    return call.saved(
        offers.offer(
            call.ask(key, body), giver, to=to, points=body.points, option=option, note=body.note
        )
    )


@router.post("/campaigns/{campaign}/offers/{offer}/accept")
def accept(
    request: HttpRequest, campaign: UUID, offer: UUID, key: Key, body: AcceptIn = AcceptIn()
) -> Answer:
    call = Call(request, campaign)
    ask, offered = call.ask(key, body), call.find(Proposal, offer)
    offers.accept.authorise(ask, offered)
    option = call.by_slug(
        SpendOption, body.option or offered.wanted.slug, currency=offered.wanted.currency
    )
    return call.saved(offers.accept(ask, offered, option, adding=body.adding, choices=body.choices))


@router.post("/campaigns/{campaign}/calls-for-help")
def ask_for_help(request: HttpRequest, campaign: UUID, key: Key, body: HelpIn) -> Answer:
    call = Call(request, campaign)
    option = call.option(body.currency, body.option)
    holder, asked = (
        call.holder(None, option.currency),
        body.model_dump(exclude={"confirm", "currency", "option"}),
    )
    return call.saved(pledges.ask_for_help(call.ask(key, body), holder, option, **asked))


@router.post("/campaigns/{campaign}/calls-for-help/{proposal}/pledges")
def pledge(
    request: HttpRequest, campaign: UUID, proposal: UUID, key: Key, body: PledgeIn
) -> Answer:
    """The pledge that meets the price charges everyone at once."""
    call = Call(request, campaign)
    asked = call.find(Proposal, proposal)
    holder = call.holder(None, asked.option.currency) if asked.option else call.player
    return call.saved(pledges.pledge(call.ask(key, body), holder, asked, points=body.points))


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
    action = chapters.approve_awards if asked.kind == Proposal.Kind.AWARDS else spending.approve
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
