from functools import partial
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns import registry
from campaigns.actions import access, spending
from campaigns.forms.effects import form_for
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import SpendOption
from campaigns.queries import purses
from campaigns.queries.prices import asking_price
from campaigns.views.page import Page, seated
from campaigns.views.submission import refused


@seated
def options(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    owner = page.holder(holder)
    access.acts_for(page.ask, owner)
    for purse in purses.purses(page.viewer, [owner], purses.tonights_effects(page.viewer)):
        if purse.currency.pk == currency:
            return page.render("points/options.html", purse=purse)
    raise Http404


@seated
def spend(page: Page, option: UUID, holder: UUID) -> HttpResponse:
    wanted, buyer = page.find(SpendOption, option, "currency"), page.holder(holder)
    if page.data is None and not wanted.is_used_in(page.campaign):
        return refused(page, SwitchedOff("that option"), status=422)
    form = form_for(wanted)(page.data, page.viewer, buyer, wanted)
    form.suggest(page.request.GET.get("for"))
    waits = wanted.approval and not page.viewer.is_gm
    price, added = asking_price(buyer, wanted), registry.spend_effect(wanted.effect)
    costs = "" if price is None else f"It costs {price:,}. "
    return page.submit(
        spending.spend,
        buyer,
        wanted,
        form=form,
        title=wanted.name,
        intro=f"{costs}Nothing leaves your {wanted.currency} until the GM approves."
        if waits
        else "",
        button="Ask the GM" if waits else "Spend" if price is None else f"Spend {price:,}",
        shown={"price": price},
        then=partial(added.then, page) if added and added.then else None,
    )


@seated
def redeem(page: Page, option: UUID, holder: UUID) -> HttpResponse:
    banked = page.find(SpendOption, option)
    return page.submit(
        spending.redeem, page.holder(holder), banked, title=banked.name, button="Use one"
    )
