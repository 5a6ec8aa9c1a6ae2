from django.http import HttpResponse

from campaigns.systems.combat.actions import encounters
from campaigns.views.page import Page, seated


@seated
def start(page: Page) -> HttpResponse:
    return page.submit(encounters.start_combat, title="Start a combat", button="Start combat")


@seated
def end(page: Page) -> HttpResponse:
    return page.submit(encounters.end_combat, title="End the combat", button="End combat")
