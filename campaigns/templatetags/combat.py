from django import template

from campaigns.models import Attendance, Character
from campaigns.queries import hero_saves, initiative
from campaigns.queries.viewer import Viewer

register = template.Library()
register.simple_tag(initiative.current_round)


@register.simple_tag
def hero_save_of(viewer: Viewer, character: Character) -> hero_saves.HeroSave:
    return hero_saves.hero_save_of(viewer.campaign, character, viewer.session)


@register.simple_tag
def still_to_roll(now: initiative.Round, attendances: list[Attendance]) -> list[Character]:
    playing = (row.character for row in attendances if row.status == Attendance.Status.PRESENT)
    return [
        hero for hero in playing if hero and not now.has_rolled(initiative.fighter_key(hero.pk))
    ]
