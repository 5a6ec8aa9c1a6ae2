from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import answers, claims, proposals, quotes
from campaigns.forms.proposals import DeclineForm
from campaigns.forms.starters import AmountForm, QuoteForm
from campaigns.models import Proposal
from campaigns.queries import balances
from campaigns.queries.holders import keeper
from campaigns.queries.proposals import answered
from campaigns.views.page import Page, seated
from rules.words import amount_of


@seated
def inbox(page: Page) -> HttpResponse:
    return page.render("proposals/inbox.html", answered=answered(page.player))


@seated
def approve(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    return page.submit(answers.yes_to(asked), asked, title=asked.label, button="Approve")


@seated
def amend_claim(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    claims.approve_claim.authorise(page.ask, asked)
    return page.submit(
        claims.approve_claim,
        asked,
        form=AmountForm(page.data, asked.award, asked.price),
        title=asked.label,
        intro=f"{asked.proposer} claimed {asked.price:,}.",
        button="Approve",
    )


@seated
def quote(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    quotes.quote.authorise(page.ask, asked)
    currency = asked.wanted.currency
    payer = keeper(currency, asked.holder)
    held = amount_of(balances.held_by(payer, currency), currency)
    return page.submit(
        quotes.quote,
        asked,
        form=QuoteForm(page.data, asked.wanted),
        title=asked.label,
        intro=f"{payer} has {held}. Nothing is charged until {asked.proposer} agrees.",
        button="Quote",
    )


@seated
def decline(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    form = DeclineForm(page.data)
    return page.submit(answers.no_to(asked), asked, form=form, title=asked.label, button="Decline")


@seated
def withdraw(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    return page.submit(proposals.withdraw, asked, title=asked.label, button="Withdraw")
