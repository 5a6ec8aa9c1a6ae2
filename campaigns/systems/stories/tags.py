from django import template

from campaigns.models import Part
from campaigns.systems.stories.actions import chapters
from campaigns.systems.stories.queries.forum import fresh_spend
from campaigns.systems.stories.queries.parts import own_stories
from rules.words import listed

MOST_NAMED = 5

register = template.Library()
register.filter(own_stories)
register.filter(chapters.shares_if_approved)
register.simple_tag(fresh_spend)


@register.filter
def cast_names(cast: list[Part]) -> str:
    return listed((part.character for part in cast), MOST_NAMED, "characters")
