from django.http import HttpResponse

from campaigns.queries.party import members, shared, untouched_currencies
from campaigns.views.page import Page, seated


@seated
def party(page: Page) -> HttpResponse:
    viewer = page.viewer
    return page.render(
        "party/party.html",
        members=members(viewer),
        shared=shared(viewer).items(),
        untouched=untouched_currencies(viewer) if viewer.is_gm else [],
    )
