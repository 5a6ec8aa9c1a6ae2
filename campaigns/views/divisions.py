from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import Http404, HttpResponse, QueryDict

from campaigns.actions import divisions
from campaigns.forms.divisions import AwardDivisionForm, DivisionForm
from campaigns.ledger.recording import Action
from campaigns.models import Currency
from campaigns.queries.balances import held_by
from campaigns.queries.holders import keeper
from campaigns.views.page import Page, seated
from rules.errors import Refusal

FormFor = Callable[[QueryDict | None], AwardDivisionForm]


@seated
def divide(page: Page, currency: UUID) -> HttpResponse:
    heap = page.find(Currency, currency)
    into = page.campaign.currencies.filter(slug=heap.divides_into).first()
    if into is None:
        raise Http404
    held = held_by(keeper(heap, page.player), heap)
    form_for = partial(DivisionForm, viewer=page.viewer, into=into, held=held)
    return _offer(page, divisions.divide, heap, form_for, title=f"Divide {heap}")


@seated
def divide_award(page: Page, currency: UUID) -> HttpResponse:
    counted = page.find(Currency, currency)
    if counted.is_shared:
        raise Http404
    form_for = partial(AwardDivisionForm, viewer=page.viewer, paid=counted)
    return _offer(page, divisions.divide_award, counted, form_for, title=f"Divide new {counted}")


def _offer(
    page: Page, division: Action[...], currency: Currency, form_for: FormFor, *, title: str
) -> HttpResponse:
    """The form, which asks here for its shares again as it is filled in."""
    division.authorise(page.ask, currency)
    shares = partial(_shares, page, division, currency)
    if page.data is None and "preview" in page.request.GET:
        return HttpResponse(shares(form_for(page.request.GET)), "text/plain; charset=utf-8")
    form = form_for(page.data)
    return page.submit(
        division,
        currency,
        form=form,
        title=title,
        button="Divide",
        template="points/divide.html",
        shares=form.hint if form.is_bound else shares(form_for(form.as_opened)),
        nobody="" if form.takers else f"Nobody can hold {form.paid} yet.",
    )


def _shares(page: Page, division: Action[...], currency: Currency, form: AwardDivisionForm) -> str:
    if not form.is_valid():
        return form.hint
    try:
        (event,) = division.preview(page.ask, currency, **form.arguments())
    except Refusal as refusal:
        return str(refusal)
    return f"{event.summary}."
