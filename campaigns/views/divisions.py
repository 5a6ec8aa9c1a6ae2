from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import divisions
from campaigns.forms.divisions import AwardDivisionForm, DivisionForm
from campaigns.models import Currency
from campaigns.queries.balances import held_by
from campaigns.queries.holders import keeper
from campaigns.views.page import Page, seated


@seated
def divide(page: Page, currency: UUID) -> HttpResponse:
    heap = page.find(Currency, currency)
    into = page.campaign.currencies.filter(slug=heap.divides_into).first()
    if into is None:
        raise Http404
    held = held_by(keeper(heap, page.player), heap)
    form = DivisionForm(page.data, page.viewer, into, held)
    return page.submit(
        divisions.divide,
        heap,
        form=form,
        title=f"Divide {heap}",
        intro=f"The party has {held:,}. Each gets an equal share as {into}, and the rest stays.",
        button="Divide",
        template="form_or_nobody.html",
        nobody="" if form.takers else f"Nobody can hold {into} yet.",
    )


@seated
def divide_award(page: Page, currency: UUID) -> HttpResponse:
    counted = page.find(Currency, currency)
    if counted.is_shared:
        raise Http404
    form = AwardDivisionForm(page.data, page.viewer, counted)
    return page.submit(
        divisions.divide_award,
        counted,
        form=form,
        title=f"Divide new {counted}",
        intro="Each gets an equal share, rounded down.",
        button="Divide",
        template="form_or_nobody.html",
        nobody="" if form.takers else f"Nobody can hold {counted} yet.",
    )
