from django import template
from django.utils.safestring import SafeString

from campaigns.models import Character, Part
from campaigns.systems.confidence import queries
from campaigns.templatetags.characters import draw_boxes

MOST_BOXES = 9

register = template.Library()


@register.filter
def standings(character: Character) -> list[queries.Standing]:
    return queries.standings(Part.objects.running().filter(character=character))


@register.filter
def boxes_held(standing: queries.Standing) -> SafeString:
    if not 0 < standing.allotment <= MOST_BOXES:
        return SafeString("")
    drawn = draw_boxes(standing.held, standing.allotment)
    return SafeString(f'<span class="checks" aria-hidden="true">{drawn}</span>')
