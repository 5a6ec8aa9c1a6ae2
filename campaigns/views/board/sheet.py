"""What pressing a name offers: all else that can be done with that purse."""

from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.models import Currency
from campaigns.queries import purses
from campaigns.queries.balances import Balance, held_by
from campaigns.queries.board import has_levels
from campaigns.views.board.buttons import CLAIMED, is_own, may_spend
from campaigns.views.page import Page, seated


@seated
def sheet(page: Page, currency: UUID, holder: UUID) -> HttpResponse:
    counted, owner, viewer = page.find(Currency, currency), page.any_holder(holder), page.viewer
    if counted not in viewer.currencies or not counted.is_held_by(owner):
        raise Http404
    gives, spends = counted in viewer.gives and viewer.may_award(owner), may_spend(viewer, owner)
    claims = not gives and (counted.is_shared or is_own(viewer, owner))
    held = held_by(owner, counted)
    reasons = counted.reasons.filter(retired=False)
    response = page.render(
        "table/sheet.html",
        frame="dialog.html" if page.request.htmx else "form_page.html",
        title=f"{owner} · {counted}",
        way_back=page.url("table"),
        balance=Balance(owner, counted, held),
        currency=counted,
        owner=owner,
        gives=gives,
        awards=reasons if gives else [],
        claims=reasons.filter(started_by__in=CLAIMED) if claims else [],
        claimant=viewer.player if counted.is_shared else owner,
        purse=purses.usable_by(viewer, owner, counted) if spends else None,
        spends_any_amount=spends and held > 0 and counted.cap != 1 and not has_levels(counted),
    )
    if page.request.htmx:
        response["HX-Retarget"], response["HX-Reswap"] = "#dialog", "innerHTML"
    return response
