"""Every tab of the board in order, and which of them is open."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from django.http import HttpRequest, HttpResponse
from django.template import Context
from django.utils.text import slugify

from campaigns.models import Proposal
from campaigns.queries.starters import Starters
from campaigns.views.board.bowls import CurrencyTab
from campaigns.views.panels import DrawnPanel

COOKIE = "tab"
COOKIE_SECONDS = 365 * 24 * 60 * 60
FEED = "feed"


@dataclass
class Tab:
    """It holds a system's `html`, `currencies` or both, or else the template of its own name."""

    id: str
    title: str
    attention: str = ""
    html: str = ""
    currencies: CurrencyTab | None = None
    is_open: bool = False


def all_tabs(
    context: Context, first: Iterable[DrawnPanel], *later: Iterable[DrawnPanel]
) -> list[Tab]:
    """Of the systems' panels, the `first` come before the currencies.

    A later one that has the id of a currency's tab is drawn on that tab, under the rows.
    """
    inbox = context["viewer"].inbox
    of_points = {each.id: _of_currencies(each, inbox) for each in context["currency_tabs"]}
    tabs = [*map(_of_a_system, first), *of_points.values()]
    for drawn in chain(*later):
        if shared := of_points.get(drawn.panel.id):
            shared.html = drawn.html
        else:
            tabs.append(_of_a_system(drawn))
    tabs += [*_of_votes(context["starters"]), Tab(FEED, "Feed")]
    chosen = _chosen(context["request"])
    next((tab for tab in tabs if tab.id == chosen), tabs[0]).is_open = True
    return tabs


def _of_currencies(tab: CurrencyTab, inbox: list[Proposal]) -> Tab:
    asked = {line.currency_id for each in inbox if (line := each.option or each.reason)}
    waits = any(currency.pk in asked for currency in tab.currencies)
    return Tab(tab.id, tab.title, "A request waits" if waits else "", currencies=tab)


def remember(request: HttpRequest, response: HttpResponse) -> None:
    """For a browser with no JavaScript. `static/js/board.js` sets the same cookie."""
    if COOKIE in request.GET and "Live-Refresh" not in request.headers:
        response.set_cookie(
            COOKIE, _chosen(request), COOKIE_SECONDS, path=request.path, samesite="Lax"
        )


def _chosen(request: HttpRequest) -> str:
    return slugify(request.GET.get(COOKIE) or request.COOKIES.get(COOKIE, ""))[:100]


def _of_a_system(drawn: DrawnPanel) -> Tab:
    return Tab(drawn.panel.id, drawn.panel.title, drawn.attention, drawn.html)


def _of_votes(starters: Starters | None) -> list[Tab]:
    if not (starters and (starters.polls or starters.winners)):
        return []
    is_due = any(not poll.has_voted for poll in starters.polls)
    return [Tab("vote", "Vote", "Your vote is wanted" if is_due else "")]
