from django.http import Http404, HttpResponse

from campaigns.forms.experience import MarkForm
from campaigns.queries.characters import party
from campaigns.queries.experience import currency_in
from campaigns.views.awards import submit_award
from campaigns.views.page import Page, seated


@seated
def give_mark(page: Page) -> HttpResponse:
    if (currency := currency_in(page.viewer)) is None:
        raise Http404
    form = MarkForm(page.data, currency, party(page.campaign, page.viewer.session))
    return submit_award(page, currency, form, f"{currency} marks")
