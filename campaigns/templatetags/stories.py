from django import template

from campaigns.models import Character, Part
from campaigns.queries import confidence, fortune, stories

register = template.Library()
register.filter(stories.involvements)
register.filter(fortune.eased_injuries)
register.simple_tag(fortune.fresh_spend)


@register.filter
def standings(character: Character) -> list[confidence.Standing]:
    return confidence.standings(Part.objects.running().filter(character=character))
