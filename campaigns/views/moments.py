from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import moments
from campaigns.actions.currency_steps import set_own_amount
from campaigns.forms.moments import MarkMomentForm, OwnAmountForm
from campaigns.models import Currency, Moment, SharedHolder
from campaigns.queries.moments import own_name, usual_amount
from campaigns.views.page import Page, seated


@seated
def mark(page: Page, moment: UUID) -> HttpResponse:
    marked = page.find(Moment, moment)
    return page.submit(moments.mark_moment, marked, title=str(marked), button="Mark it")


@seated
def mark_with_choices(page: Page, moment: UUID) -> HttpResponse:
    marked = page.find(Moment, moment)
    form = MarkMomentForm(page.data, page.viewer, marked)
    return page.submit(moments.mark_moment, marked, form=form, title=str(marked), button="Mark it")


@seated
def own_amount(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, owner = page.find(Currency, currency), page.holder(holder)
    if isinstance(owner, SharedHolder) or usual_amount(counted) is None:
        raise Http404
    return page.submit(
        set_own_amount,
        owner,
        counted,
        form=OwnAmountForm(page.data, owner, counted),
        title=f"{owner}: {own_name(counted)}",
        intro="It moves no points now. The next moment that uses it will.",
    )
