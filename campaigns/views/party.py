from django.http import HttpResponse

from campaigns.queries.party import members
from campaigns.views.page import Page, seated


@seated
def party(page: Page) -> HttpResponse:
    return page.render("party/party.html", members=members(page.viewer))
