from typing import Any

from django.http import HttpResponse

from campaigns.models import Attendance, Session
from campaigns.queries import feed, seating
from campaigns.queries.board import Board
from campaigns.queries.holders import Present
from campaigns.queries.news import Happening
from campaigns.queries.purses import tonights_effects
from campaigns.queries.starters import Starters
from campaigns.views.board import bowls, tabs
from campaigns.views.catching_up import MOVE_POINTS, routine_news
from campaigns.views.page import Page, seated


@seated
def table(page: Page) -> HttpResponse:
    session = page.viewer.session
    if session is None:
        response = _between_sessions(page)
    elif (news := routine_news(page)) is None:
        response = _tonight(page, session)
    else:
        return _parts(page, session, news)
    tabs.remember(page.request, response)
    return response


@seated
def more(page: Page) -> HttpResponse:
    """What a phone's bar has no room for."""
    return page.render("more.html")


def _tonight(page: Page, session: Session) -> HttpResponse:
    attendances = seating.who_came(session)
    return _board(
        page,
        _present(page, attendances),
        session=session,
        attendances=attendances,
        effects=tonights_effects(page.viewer),
        feed=feed.tonight(session, page.player, attendances),
    )


def _between_sessions(page: Page) -> HttpResponse:
    if page.campaign.archived_at or not page.viewer.currencies:
        return page.render("table/between_sessions.html")
    present = Present.at(page.campaign, None)
    return _board(page, present, session=None, feed=feed.lately(page.player))


def _board(page: Page, present: Present, **context: Any) -> HttpResponse:
    board = Board(page.viewer, present)
    currency_tabs, moments = bowls.currency_tabs(board), bowls.markable(page.viewer)
    return page.render(
        "table/board.html",
        present=present.players,
        currency_tabs=currency_tabs,
        moments=moments,
        common_moments=bowls.share_out(moments, currency_tabs),
        starters=Starters(page.viewer, page.player) if board.has_votes else None,
        **context,
    )


def _parts(page: Page, session: Session, news: list[Happening]) -> HttpResponse:
    attendances = seating.who_came(session)
    board = Board(page.viewer, _present(page, attendances))
    moves_points = any(each.action in MOVE_POINTS for each in news)
    return page.render(
        "live/table.html",
        session=session,
        attendances=attendances,
        currency_tabs=bowls.currency_tabs(board) if moves_points else [],
        feed=feed.tonight(session, page.player, attendances),
    )


def _present(page: Page, attendances: list[Attendance]) -> Present:
    characters = seating.characters_at_table(attendances)
    return Present(page.campaign, seating.present(attendances), characters)
