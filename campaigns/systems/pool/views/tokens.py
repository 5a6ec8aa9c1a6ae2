from contextlib import suppress
from uuid import UUID

from django.http import Http404, HttpResponse

from campaigns.models import Player, Session
from campaigns.queries.seating import present, who_came
from campaigns.systems.pool.actions import tokens as pool
from campaigns.systems.pool.forms import OpeningRollForm, TokenForm
from campaigns.systems.pool.queries.moves import moves, tokens
from campaigns.views.page import Page, seated
from rules.errors import Short
from rules.pool import SPENDS, Side, Spend, flips, price


@seated
def roll(page: Page, player: UUID) -> HttpResponse:
    roller = page.find(Player, player)
    return page.submit(
        pool.roll_opening,
        roller,
        form=OpeningRollForm(page.data),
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
    flipped = _flipped(viewer.session, wanted, len(players)) if wanted.cost is None else cost
    return page.submit(
        pool.spend_tokens,
        slug,
        form=TokenForm(page.data, wanted, players if spends_for_others else []),
        title=wanted.name,
        template="pool/spend.html",
        spend=wanted,
        price=cost,
        flipped=flipped,
        shown={"price": cost, "flips": flipped},
    )


def _flipped(session: Session | None, wanted: Spend, players: int) -> int:
    """One that is out of reach shows its price, and is refused when it is sent."""
    if session:
        with suppress(Short):
            held = tokens(moves(session))
            return flips(wanted, held, players=players, rulings=session.campaign.rulings)
    return price(wanted, players=players)
