from django import template
from django.utils.safestring import SafeString

from campaigns.models import Character, Part
from campaigns.systems.confidence import queries as confidence
from campaigns.systems.fortune.queries import spends
from campaigns.systems.stories.actions import chapters
from campaigns.systems.stories.queries import stories
from campaigns.systems.stories.queries.forum import fresh_spend
from campaigns.templatetags.characters import draw_boxes
from rules.words import listed

MOST_BOXES = 9
MOST_NAMED = 5

register = template.Library()
register.filter(stories.involvements)
register.filter(chapters.shares_if_approved)
register.filter(spends.eased_injuries)
register.simple_tag(fresh_spend)


@register.filter
def standings(character: Character) -> list[confidence.Standing]:
    return confidence.standings(Part.objects.running().filter(character=character))


@register.filter
def cast_names(cast: list[Part]) -> str:
    return listed((part.character for part in cast), MOST_NAMED, "characters")


@register.filter
def has_spent_confidence(involvements: list[stories.Involvement]) -> bool:
    return any(standing.spent for each in involvements for standing in each.standings)


@register.filter
def boxes_held(standing: confidence.Standing) -> SafeString:
    if not 0 < standing.allotment <= MOST_BOXES:
        return SafeString("")
    drawn = draw_boxes(standing.held, standing.allotment)
    return SafeString(f'<span class="checks" aria-hidden="true">{drawn}</span>')
