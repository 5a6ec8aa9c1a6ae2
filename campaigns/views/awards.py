from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import awards
from campaigns.forms.awards import AwardForm, OpeningForm
from campaigns.forms.base import ActionForm
from campaigns.models import Currency
from campaigns.queries.balances import any_holders
from campaigns.queries.holders import Present
from campaigns.queries.prices import award_amounts
from campaigns.views.page import Page, seated


@seated
def give_award(page: Page, currency: UUID) -> HttpResponse:
    counted = page.find(Currency, currency)
    chosen = page.request.GET.getlist("to")
    if chosen == ["everyone"]:
        present = Present.at(page.campaign, page.viewer.session).holders_of(counted)
        chosen = [str(holder.pk) for holder in present]
    earners = list(filter(page.viewer.may_award, any_holders(page.campaign, counted)))
    form = AwardForm(page.data, counted, earners, chosen)
    return submit_award(page, counted, form, f"Give {counted}")


def submit_award(page: Page, currency: Currency, form: ActionForm, title: str) -> HttpResponse:
    shown = award_amounts(currency)
    return page.submit(
        awards.give_award,
        form=form,
        title=title,
        button="Give",
        shown=shown,
        template="points/give.html",
        currency=currency,
    )


@seated
def opening_balances(page: Page, currency: UUID) -> HttpResponse:
    counted = page.find(Currency, currency)
    return page.submit(
        awards.set_opening_balances,
        counted,
        form=OpeningForm(page.data, any_holders(page.campaign, counted)),
        title=f"Opening balances: {counted}",
        intro="What each brings from your old records. Leave the others blank.",
    )
