from django.http import Http404, HttpResponse

from campaigns.queries.characters import party
from campaigns.systems.experience.actions import sign_notches
from campaigns.systems.experience.forms import ExpMarkForm, NotchesForm
from campaigns.systems.experience.queries import currency_in, notches_add
from campaigns.views.awards import submit_award
from campaigns.views.page import Page, seated
from rules.systems import System


@seated
def give_mark(page: Page) -> HttpResponse:
    if (currency := currency_in(page.viewer)) is None:
        raise Http404
    form = ExpMarkForm(page.data, currency, party(page.campaign, page.viewer.session))
    return submit_award(page, currency, form, f"{currency} marks")


@seated
def notches(page: Page) -> HttpResponse:
    form = NotchesForm(page.data, initial={"sign": 1 if notches_add(page.campaign) else -1})
    return page.submit(sign_notches, form=form, title=System.EXPERIENCE.label)
