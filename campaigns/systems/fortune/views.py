from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import access
from campaigns.forms.effects import form_for
from campaigns.forms.spending import SpendForm
from campaigns.models import Character, Currency, Holder, Pledge, Proposal, SpendOption
from campaigns.queries.balances import held_by
from campaigns.queries.prices import asking_price, most_payable, preview
from campaigns.systems.fortune.actions import assistance, offers, pledges
from campaigns.systems.fortune.forms.assistance import (
    Accepting,
    Asking,
    OfferForm,
    PledgeForm,
    combined,
)
from campaigns.systems.fortune.queries.assistance import options_for_help, progress, split
from campaigns.views.page import Page, seated
from rules.currency import AwardedAt


@seated
def offer(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, giver = page.find(Currency, currency), page.holder(holder)
    form = OfferForm(page.data, page.campaign, giver, counted, page.request.GET.get("story"))
    where = "in a running story" if counted.awarded_at == AwardedAt.STORY else "in play"
    return page.submit(
        offers.offer,
        giver,
        form=form,
        title=f"Offer {counted}",
        intro="You pay only if they accept.",
        button="Offer",
        template="form_or_nobody.html",
        nobody="" if form.takers else f"No other player has a character {where} yet.",
    )


@seated
def uses(page: Page, proposal: UUID) -> HttpResponse:
    """All that an offer could be put toward."""
    offered, suggested, character = _proposal(page, proposal, Proposal.Kind.OFFER)
    offers.accept.authorise(page.ask, offered)
    held = held_by(assistance.holder_for(suggested, character), suggested.currency)
    splits = [
        (split(offered.price, option), most_payable(option, page.campaign, held))
        for option in options_for_help(suggested.currency)
    ]
    return page.render("fortune/uses.html", proposal=offered, splits=splits)


@seated
def accept(page: Page, proposal: UUID, option: UUID) -> HttpResponse:
    offered, suggested, character = _proposal(page, proposal, Proposal.Kind.OFFER)
    wanted = page.find(SpendOption, option, "currency")
    taker, parts = assistance.holder_for(suggested, character), split(offered.price, wanted)
    form = _form(page, Accepting, taker, wanted)
    form.initial["adding"] = parts.added
    intro = f"{offered.proposer} pays {parts.given:,}."
    if parts.added:
        held = held_by(taker, wanted.currency)
        intro += f" You add {parts.added:,}: {preview(wanted.currency, held, parts.added)}."
    return page.submit(
        offers.accept,
        offered,
        wanted,
        form=form,
        title=wanted.name,
        intro=intro,
        button="Accept",
        shown={"given": parts.given, "adding": parts.added},
    )


@seated
def benefits(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    """All that a player could ask for help with."""
    counted, asker = page.find(Currency, currency), page.holder(holder)
    access.acts_for(page.ask, asker)
    options = options_for_help(counted) if counted.assistance else []
    return page.render("fortune/benefits.html", currency=counted, holder=asker, options=options)


@seated
def ask(page: Page, option: UUID, holder: UUID) -> HttpResponse:
    wanted, asker = page.find(SpendOption, option, "currency"), page.holder(holder)
    form = _form(page, Asking, asker, wanted)
    form.suggest(page.request.GET.get("for"))
    where = " in a running story" if wanted.currency.awarded_at == AwardedAt.STORY else ""
    nobody = f"Help goes to a character{where}, and {asker} has none yet."
    price = asking_price(asker, wanted)
    costs = "" if price is None else f"It costs {price:,}. "
    return page.submit(
        pledges.ask_for_help,
        asker,
        wanted,
        form=form,
        title=f"Ask for help: {wanted}",
        shown={"price": price},
        intro=f"{costs}Others pledge, and nobody pays until the whole price is met.",
        button="Ask the table",
        said="Asked the table. Nobody pays until the whole price is met.",
        template="form_or_nobody.html",
        nobody="" if "for" in form.fields else nobody,
    )


@seated
def pledge(page: Page, proposal: UUID, holder: UUID) -> HttpResponse:
    (asked, _, _), pledger = _proposal(page, proposal, Proposal.Kind.JOINT), page.holder(holder)
    missing, currency = progress(asked).missing, asked.wanted.currency
    can_pledge = held_by(pledger, currency) > 0
    return page.submit(
        pledges.pledge,
        pledger,
        asked,
        form=PledgeForm(page.data, page.campaign, pledger, asked),
        title=f"Help {asked.proposer}",
        intro=f"{asked} needs {missing:,} more {currency}. Nobody pays until that is met.",
        button="Pledge",
        shown={"missing": missing},
        template="form_or_nobody.html",
        nobody="" if can_pledge else f"{pledger} has no {currency} to pledge.",
    )


@seated
def release(page: Page, pledge: UUID) -> HttpResponse:
    pledged = page.find(Pledge, pledge, "proposal", "player")
    return page.submit(pledges.release, pledged, title=str(pledged), button="Take it back")


def _proposal(page: Page, pk: UUID, kind: str) -> tuple[Proposal, SpendOption, Character]:
    found = page.find(Proposal, pk, "proposer", "option__currency", "character__player")
    if found.kind != kind or not (found.option and found.character):
        raise Http404
    return found, found.option, found.character


def _form(page: Page, front: type[SpendForm], holder: Holder, option: SpendOption) -> SpendForm:
    form = combined(front, form_for(option))
    return form(page.data, page.viewer, holder, option)
