from django.http import HttpResponse

from campaigns.models import Session
from campaigns.queries.seating import who_came
from campaigns.queries.table import feed, night
from campaigns.views.catching_up import needs_only_shared_parts
from campaigns.views.page import Page, seated


@seated
def table(page: Page) -> HttpResponse:
    session = page.viewer.session
    if session is None:
        return page.render("table/between_sessions.html")
    if needs_only_shared_parts(page):
        return _shared_parts(page, session)
    return page.render("table/tonight.html", **vars(night(session, page.player)))


def _shared_parts(page: Page, session: Session) -> HttpResponse:
    attendances = who_came(session)
    return page.render(
        "live/table.html",
        session=session,
        attendances=attendances,
        feed=feed(session, page.player, attendances),
    )
