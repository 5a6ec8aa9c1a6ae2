from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import proposals, spending
from campaigns.forms.proposals import DeclineForm
from campaigns.models import Proposal
from campaigns.queries.proposals import answered
from campaigns.views.page import Page, seated


@seated
def inbox(page: Page) -> HttpResponse:
    return page.render("proposals/inbox.html", answered=answered(page.player))


@seated
def approve(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    return page.submit(spending.approve, asked, title=asked.label, button="Approve")


@seated
def decline(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    form = DeclineForm(page.data)
    return page.submit(proposals.decline, asked, form=form, title=asked.label, button="Decline")


@seated
def withdraw(page: Page, proposal: UUID) -> HttpResponse:
    asked = page.find(Proposal, proposal)
    return page.submit(proposals.withdraw, asked, title=asked.label, button="Withdraw")
