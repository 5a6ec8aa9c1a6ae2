from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import gifts
from campaigns.forms.gifts import GiftForm
from campaigns.models import Currency
from campaigns.views.page import Page, seated


@seated
def give(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, giver = page.find(Currency, currency), page.holder(holder)
    form = GiftForm(page.data, page.campaign, giver, counted)
    return page.submit(
        gifts.give,
        giver,
        counted,
        form=form,
        title=f"Give {counted}",
        button="Give",
        template="form_or_nobody.html",
        nobody="" if form.takers else f"Nobody else can take any {counted} just now.",
    )
