from uuid import UUID

from django.http import HttpResponse

from campaigns import registry
from campaigns.actions import access
from campaigns.models import Holder, Player
from campaigns.queries import purses
from campaigns.queries.seating import usual_characters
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
    holders: list[Holder] = [player, character] if character else [player]
    effects = purses.tonights_effects(viewer)
    held = purses.purses(viewer, holders, effects) + purses.shared_purses(viewer, player, effects)
    in_panels = {slug for system in registry.systems() for slug in system.draws_currencies}
    return page.render(
        "home.html",
        player=player,
        character=character,
        purses=[purse for purse in held if purse.offers or purse.currency.slug not in in_panels],
        effects=[effect for effect in effects if purses.helps(effect, player.pk)],
    )
