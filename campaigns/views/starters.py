"""Claiming an award, offering a bargain and voting. Their answers are in `proposals`."""

from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import access, bargains, claims, votes
from campaigns.forms.starters import BargainForm, ClaimForm, VoteForm
from campaigns.models import AwardReason, Holder, Player, player_of
from campaigns.queries import votes as cast
from campaigns.queries.holders import Present
from campaigns.queries.limits import Limits
from campaigns.queries.seating import usual_characters
from campaigns.queries.starters import Starters
from campaigns.views.page import Page, seated
from rules.currency import StartedBy


@seated
def claimable(page: Page, player: UUID) -> HttpResponse:
    seat = page.find(Player, player)
    access.acts_for(page.ask, seat)
    starters = Starters(page.viewer, seat, usual_characters([seat]).get(seat.pk))
    return page.render("starters/claims.html", starters=starters)


@seated
def claim(page: Page, reason: UUID, holder: UUID) -> HttpResponse:
    award = page.find(AwardReason, reason, "currency")
    waits = award.started_by == StartedBy.REQUEST and not page.viewer.is_gm
    claimant = page.holder(holder)
    allowance = Limits(page.campaign, page.viewer.session, [award]).allowance(award, claimant)
    return page.submit(
        claims.claim_award,
        claimant,
        award,
        form=ClaimForm(page.data, award),
        title=award.name,
        template="starters/form.html",
        reason=award,
        allowance=allowance,
        intro="Nothing is paid until the GM approves." if waits else "",
        button="Ask the GM" if waits else "Claim",
        shown={"amount": award.low},
    )


@seated
def offer_bargain(page: Page, reason: UUID) -> HttpResponse:
    award = page.find(AwardReason, reason, "currency")
    present = Present.at(page.campaign, page.viewer.session).holders_of(award.currency)
    others = [h for h in present if isinstance(h, Holder) and player_of(h) != page.player]
    price = f"costs {award.refusal_price:,}" if award.refusal_price else "is free"
    return page.submit(
        bargains.offer_bargain,
        award,
        form=BargainForm(page.data, award, others),
        title=award.name,
        template="starters/form.html",
        reason=award,
        intro=f"They take it or refuse. Refusing {price}."
        if others
        else f"Nobody at the table can hold {award.currency} yet.",
        button="Offer",
        shown={"amount": award.low},
    )


@seated
def vote(page: Page, reason: UUID, player: UUID) -> HttpResponse:
    award, voter = page.find(AwardReason, reason, "currency"), page.find(Player, player)
    session = cast.session_voted_on(page.campaign, page.viewer.session)
    came = cast.candidates(session, award) if session else {}
    others = [each for each, holder in came.items() if holder and each != voter]
    # A GM who votes for someone with no phone is not shown what they chose before.
    own = cast.cast_at(session) if session and voter == page.player else {}
    return page.submit(
        votes.vote,
        voter,
        award,
        form=VoteForm(page.data, others, own.get((award.pk, voter.pk))),
        title=award.name,
        template="starters/form.html",
        reason=award,
        intro="No other player sees your vote. You can change it until the awards are posted.",
        button="Vote",
    )
