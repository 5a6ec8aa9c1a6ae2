from uuid import UUID

from django.http import HttpResponse

from campaigns.models import Character
from campaigns.queries import printing
from campaigns.queries.party import members, shared
from campaigns.site.heavy.sending import send_to_lane
from campaigns.views.page import Page, seated

PLAYERS_ACROSS = 8
FEW_PLAYERS = 12


@seated
def party(page: Page) -> HttpResponse:
    """The party's sheet, and after it each active character's."""
    is_long = page.campaign.players.seated().count() > FEW_PLAYERS
    if is_long and (later := send_to_lane(page.request, "Laying out the sheets")):
        return later
    everyone = members(page.viewer)
    characters = [member.character for member in everyone if member.character]
    starts = range(0, len(everyone), PLAYERS_ACROSS)
    return page.render(
        "printing/party.html",
        groups=[everyone[start : start + PLAYERS_ACROSS] for start in starts],
        shared=[each for held in shared(page.viewer).values() for each in held],
        awards=printing.session_awards(page.viewer).items(),
        handouts=printing.handouts(page.viewer, characters),
    )


@seated
def character(page: Page, character: UUID) -> HttpResponse:
    (handout,) = printing.handouts(page.viewer, [page.find(Character, character, "player")])
    return page.render("printing/character.html", handout=handout)
