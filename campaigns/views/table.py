from django.http import HttpResponse
from django.utils import timezone

from campaigns.models import Session
from campaigns.queries.seating import who_came
from campaigns.queries.table import feed, table_pool, tonight
from campaigns.systems.pool.queries.hoarding import NpcCount, npc_count
from campaigns.views.catching_up import needs_only_shared_parts
from campaigns.views.page import Page, seated
from rules.systems import System


@seated
def table(page: Page) -> HttpResponse:
    session = page.viewer.session
    if session is None:
        return page.render("table/between_sessions.html")
    if needs_only_shared_parts(page):
        return _shared_parts(page, session)
    shown = tonight(session, page.player, timezone.now())
    return page.render("table/tonight.html", npc=_npc_count(page, session), **vars(shown))


def _shared_parts(page: Page, session: Session) -> HttpResponse:
    attendances = who_came(session)
    return page.render(
        "live/table.html",
        session=session,
        pool=table_pool(session, attendances, timezone.now()),
        npc=_npc_count(page, session),
        feed=feed(session, page.player, attendances),
    )


def _npc_count(page: Page, session: Session) -> NpcCount | None:
    is_counting = page.campaign.uses(System.POOL) and page.viewer.runs_tonight
    return npc_count(session) if is_counting else None
