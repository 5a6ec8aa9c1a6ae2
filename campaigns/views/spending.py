from functools import partial
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns import registry
from campaigns.actions import access, spending
from campaigns.forms.effects import form_for
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import Character, Currency, Holder, SharedHolder, SpendOption
from campaigns.queries import payouts, purses
from campaigns.queries.holders import keeper
from campaigns.queries.prices import asking_price
from campaigns.queries.starters import Claimable, Starters
from campaigns.views.page import Page, seated
from campaigns.views.submission import refused


@seated
def options(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    owner, viewer = _buyer(page, holder), page.viewer
    access.acts_for(page.ask, owner)
    effects = purses.tonights_effects(viewer)
    shared = purses.shared_purses(viewer, owner, effects)
    for purse in purses.purses(viewer, [owner], effects) + shared:
        if purse.currency.pk == currency:
            access.acts_for(page.ask, purse.holder)
            claims = _claims(page, owner, purse.currency)
            return page.render("points/options.html", purse=purse, claims=claims)
    raise Http404


def _claims(page: Page, buyer: Holder, currency: Currency) -> list[Claimable]:
    """What the buyer can add to a purse of this currency, such as loot."""
    player, character = (buyer.player, buyer) if isinstance(buyer, Character) else (buyer, None)
    claims = Starters(page.viewer, player, character).claims
    return [claim for claim in claims if claim.reason.currency == currency]


@seated
def spend(page: Page, option: UUID, holder: UUID) -> HttpResponse:
    wanted, buyer = page.find(SpendOption, option, "currency"), _buyer(page, holder)
    payer = keeper(wanted.currency, buyer)
    access.acts_for(page.ask, payer)
    if page.data is None and not wanted.is_used_in(page.campaign):
        return refused(page, SwitchedOff("that option"), status=422)
    form = form_for(wanted)(page.data, page.viewer, buyer, wanted)
    form.suggest(page.request.GET.get("for"))
    waits = spending.needs_approval(page.ask, wanted)
    price, added = asking_price(payer, wanted), registry.spend_effect(wanted.effect)
    costs = "" if price is None else f"It costs {price:,}. "
    pays = payouts.in_words(wanted, page.viewer.currencies, price or 0)
    until = "you agree to the GM's price" if wanted.quoted else "the GM approves"
    wait = f"{costs}Nothing leaves your {wanted.currency} until {until}." if waits else ""
    return page.submit(
        spending.spend,
        buyer,
        wanted,
        form=form,
        title=wanted.name,
        description=wanted.description,
        intro=f"{pays}. {wait}" if pays else wait,
        button="Ask the GM" if waits else _button(wanted, price),
        shown={"price": price} | ({"pays": pays} if pays else {}),
        then=partial(added.then, page) if added and added.then else None,
    )


@seated
def redeem(page: Page, option: UUID, holder: UUID) -> HttpResponse:
    banked = page.find(SpendOption, option)
    return page.submit(
        spending.redeem, page.any_holder(holder), banked, title=banked.name, button="Use one"
    )


def _buyer(page: Page, holder: UUID) -> Holder:
    """The party's points, and the GM's, are spent by whoever is looking."""
    named = page.any_holder(holder)
    return page.player if isinstance(named, SharedHolder) else named


def _button(option: SpendOption, price: int | None) -> str:
    if option.is_transfer:
        return option.name
    return "Spend" if price is None else f"Spend {price:,}" if price else "Take it"
