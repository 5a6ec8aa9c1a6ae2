from django import template

from campaigns.models import Character, Event
from campaigns.queries.viewer import Viewer
from campaigns.systems.combat.queries import hero_saves, unfinished_blows

register = template.Library()
register.filter(unfinished_blows.unfinished)


@register.simple_tag
def hero_save_of(viewer: Viewer, character: Character) -> hero_saves.HeroSave:
    return hero_saves.hero_save_of(viewer.campaign, character, viewer.session)


@register.filter
def roll_for(event: Event, viewer: Viewer) -> unfinished_blows.NextRoll | None:
    """The roll that a line of history leads to, if this viewer may make it."""
    may_roll = viewer.runs_tonight or event.player_id == viewer.player.pk
    return unfinished_blows.roll_after(event) if may_roll and not event.is_reversed else None
