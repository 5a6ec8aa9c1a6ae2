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


@register.filter
def has_spent_confidence(involvements: list[stories.Involvement]) -> bool:
    return any(standing.spent for each in involvements for standing in each.standings)
