from django.http import HttpResponse
from django.utils import timezone

from campaigns.queries.hoarding import npc_count
from campaigns.queries.table import tonight
from campaigns.views.page import Page, seated


@seated
def table(page: Page) -> HttpResponse:
    session = page.viewer.session
    if session is None:
        return page.render("table/between_sessions.html")
    shown = tonight(session, page.player, timezone.now())
    npc = npc_count(session) if shown.pool and page.viewer.runs_tonight else None
    return page.render("table/tonight.html", npc=npc, **vars(shown))
