from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Character
from campaigns.queries import characters, seating
from campaigns.queries.viewer import Viewer
from campaigns.systems.experience import queries as experience
from rules.checks import PER_RANK

register = template.Library()
register.filter(characters.characters_of)
register.filter(characters.sheet_of)
register.filter(characters.keeps_sheets)
register.filter(characters.records_for)
register.filter("played", seating.characters_at_table)
register.filter(experience.experience_of)
register.filter(experience.marks_of)
register.filter("experience_currency", experience.currency_in)


@register.filter
def keeps(viewer: Viewer, character: Character) -> bool:
    return viewer.is_gm or viewer.player.pk == character.player_id


@register.filter
def keeps_in_play(viewer: Viewer, character: Character) -> bool:
    return keeps(viewer, character) and not character.retired_at


@register.filter
def boxes(ticked: int) -> SafeString:
    drawn = draw_boxes(ticked, PER_RANK)
    label = f"{ticked} of {PER_RANK} checks"
    return format_html('<span class="checks" role="img" aria-label="{}">{}</span>', label, drawn)


def draw_boxes(ticked: int, total: int) -> SafeString:
    return mark_safe('<i class="on"></i>' * ticked + "<i></i>" * (total - ticked))
