from django import template

from campaigns.models import Character, Session
from campaigns.queries import hero_saves, initiative
from campaigns.queries.viewer import Viewer

register = template.Library()
register.simple_tag(initiative.current_round)


@register.simple_tag
def hero_save_of(viewer: Viewer, character: Character) -> hero_saves.HeroSave:
    return hero_saves.hero_save_of(viewer.campaign, character, viewer.session)


@register.simple_tag
def still_to_roll(now: initiative.Round, session: Session) -> list[Character | str]:
    heroes = initiative.heroes(session)
    pcs = [hero for hero in heroes if not now.has_rolled(initiative.fighter_key(hero.pk))]
    return [*pcs, *(roll.details["name"] for roll in now.npcs_to_roll)]
