from django.http import HttpResponse
from django.utils import timezone

from campaigns.queries.hoarding import npc_count
from campaigns.queries.sessions import who_came
from campaigns.queries.table import feed, table_pool, tonight
from campaigns.views.catching_up import needs_only_shared_parts
from campaigns.views.page import Page, seated


@seated
def table(page: Page) -> HttpResponse:
    session = page.viewer.session
    if session is None:
        return page.render("table/between_sessions.html")
    if needs_only_shared_parts(page):
        attendances = who_came(session)
        pool = table_pool(session, attendances, timezone.now())
        lines = feed(session, page.player, attendances)
        return page.render("live/table.html", session=session, pool=pool, feed=lines)
    shown = tonight(session, page.player, timezone.now())
    npc = npc_count(session) if shown.pool and page.viewer.runs_tonight else None
    return page.render("table/tonight.html", npc=npc, **vars(shown))
