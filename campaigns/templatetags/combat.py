from django import template

from campaigns.models import Character
from campaigns.queries import hero_saves, initiative
from campaigns.queries.viewer import Viewer

register = template.Library()
register.simple_tag(initiative.current_round)
register.simple_tag(initiative.still_to_roll)


@register.simple_tag
def hero_save_of(viewer: Viewer, character: Character) -> hero_saves.HeroSave:
    return hero_saves.hero_save_of(viewer.campaign, character, viewer.session)
