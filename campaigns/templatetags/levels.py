from django import template
from django.utils import timezone

from campaigns.queries import levels
from campaigns.queries.balances import Balance
from rules.levels import Level

register = template.Library()


@register.filter
def level(balance: Balance) -> Level | None:
    return levels.level_of(balance.holder, balance.currency, balance.points)


@register.filter
def is_news_to(reached: Level, balance: Balance) -> bool:
    return levels.is_new(balance.holder, balance.currency, reached, timezone.now())
