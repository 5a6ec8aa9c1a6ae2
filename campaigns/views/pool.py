from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.actions import pool
from campaigns.forms.pool import OpeningForm, TokenForm
from campaigns.models import Player
from campaigns.queries.pool import present
from campaigns.queries.sessions import who_came
from campaigns.views.page import Page, seated
from rules.pool import SPENDS, Side, price


@seated
def roll(page: Page, player: UUID) -> HttpResponse:
    roller = page.find(Player, player)
    return page.submit(
        pool.roll_opening,
        roller,
        form=OpeningForm(page.data),
        title=f"{roller}'s d4 for the pool",
        button="Add to the pool",
    )


@seated
def roll_remaining(page: Page) -> HttpResponse:
    return page.submit(
        pool.roll_remaining,
        title="Roll for everyone still to roll",
        button="Roll",
        said="Everyone has rolled for the pool.",
    )


@seated
def spend(page: Page, slug: str) -> HttpResponse:
    if (wanted := SPENDS.get(slug)) is None:
        raise Http404
    viewer = page.viewer
    players = present(who_came(viewer.session)) if viewer.session else []
    spends_for_others = viewer.runs_tonight and wanted.side == Side.FORTUNE
    cost = price(wanted, players=len(players))
    return page.submit(
        pool.spend_tokens,
        slug,
        form=TokenForm(page.data, wanted, players if spends_for_others else []),
        title=wanted.name,
        template="pool/spend.html",
        spend=wanted,
        price=cost,
        shown={"price": cost},
    )
