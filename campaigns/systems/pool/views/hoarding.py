from django.http import HttpResponse

from campaigns.systems.pool.actions import hoarding
from campaigns.views.page import Page, seated


@seated
def pass_roll(page: Page) -> HttpResponse:
    return page.submit(hoarding.pass_roll, title="Spend nothing on this roll", button="Pass")


@seated
def start_break(page: Page) -> HttpResponse:
    return page.submit(hoarding.start_break, title="Take a break", button="Stop the clock")


@seated
def end_break(page: Page) -> HttpResponse:
    return page.submit(hoarding.end_break, title="End the break", button="Start the clock")


@seated
def npc_roll(page: Page) -> HttpResponse:
    return page.submit(hoarding.count_npc_roll, title="An NPC rolled", button="Count it")
