from django import template

from campaigns.models import Player
from campaigns.queries import picks, purses
from rules.currency import AwardedAt

register = template.Library()
register.filter(picks.picks)


@register.filter
def last_awards(purse: purses.Purse) -> int:
    if isinstance(purse.holder, Player) and purse.currency.awarded_at == AwardedAt.SESSION:
        return purses.last_awards(purse.holder, purse.currency)
    return 0
