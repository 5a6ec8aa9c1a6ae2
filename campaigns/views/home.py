from uuid import UUID

from django.http import HttpResponse

from campaigns.actions import access
from campaigns.models import Player
from campaigns.queries import purses
from campaigns.queries.between_games import BetweenGames
from campaigns.queries.chores import Chores
from campaigns.queries.seating import usual_characters
from campaigns.queries.wallets import wallet_of
from campaigns.views.catching_up import needs_only_shared_parts
from campaigns.views.page import Page, seated


@seated
def home(page: Page) -> HttpResponse:
    if needs_only_shared_parts(page):
        return page.render("live/home.html", player=page.player)
    return _home_of(page, page.player)


@seated
def player(page: Page, player: UUID) -> HttpResponse:
    """Someone's home as they would see it, so that a GM can play for a person with no phone."""
    seat = page.find(Player, player)
    access.acts_for(page.ask, seat)
    return _home_of(page, seat)


def _home_of(page: Page, player: Player) -> HttpResponse:
    viewer = page.viewer
    character = usual_characters([player]).get(player.pk) if viewer.has_characters else None
    effects = purses.tonights_effects(viewer)
    is_gms_own = viewer.is_gm and player == viewer.player and not viewer.campaign.archived_at
    wallet = wallet_of(viewer, player, character, effects)
    return page.render(
        "home.html",
        player=player,
        character=character,
        wallet=wallet,
        between=None if viewer.session else BetweenGames(viewer, player, wallet),
        effects=[effect for effect in effects if purses.helps(effect, player.pk)],
        chores=Chores(viewer) if is_gms_own else None,
    )
