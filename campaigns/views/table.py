from django.http import HttpResponse

from campaigns.queries import purses
from campaigns.queries.sessions import who_came
from campaigns.queries.table import feed
from campaigns.views.page import Page, seated


@seated
def table(page: Page) -> HttpResponse:
    session = page.viewer.session
    if session is None:
        return page.render("table/between_sessions.html")
    return page.render(
        "table/tonight.html",
        session=session,
        attendances=who_came(session),
        effects=purses.tonights_effects(page.viewer),
        feed=feed(session, page.player),
    )
