from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Character
from campaigns.queries import characters, seating
from campaigns.queries.viewer import Viewer

register = template.Library()
register.filter(characters.characters_of)
register.filter(characters.sheet_of)
register.filter(characters.traits_at_hand)
register.filter(characters.keeps_sheets)
register.filter("played", seating.characters_at_table)


@register.filter
def keeps(viewer: Viewer, character: Character) -> bool:
    return viewer.is_gm or viewer.player.pk == character.player_id


@register.filter
def keeps_in_play(viewer: Viewer, character: Character) -> bool:
    return keeps(viewer, character) and not character.retired_at


def draw_boxes(ticked: int, total: int) -> SafeString:
    return mark_safe('<i class="on"></i>' * ticked + "<i></i>" * (total - ticked))
