from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router

from campaigns.api.call import Answer, Call, Key
from campaigns.api.proposals import ShownMissing, ShownShares
from campaigns.api.schemas import Choices, PricedWrite, Slug, Text, Whole, Write
from campaigns.models import Part, Proposal, SpendOption
from campaigns.systems.fortune.actions import offers, pledges

router = Router(tags=["offers and approvals"])


class OfferIn(Write):
    currency: Slug
    option: Slug = Field(description="A suggestion: the taker may choose another.")
    to: UUID = Field(description="A part in a story, or a character if the currency needs none.")
    points: Whole
    note: Text = ""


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
