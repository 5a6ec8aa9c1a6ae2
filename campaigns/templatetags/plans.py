import json
from collections.abc import Iterable

from django import template
from django.urls import reverse

from campaigns.models import Player
from campaigns.queries import chat_recap
from campaigns.queries.balances import Balance
from rules.currency import HeldBy
from rules.words import figure

register = template.Library()
register.filter(chat_recap.defused)
register.filter(chat_recap.for_chat)


@register.simple_tag
def own_summary(player: Player, purses: Iterable[Balance]) -> str:
    """All that a browser keeps for the offline page. A secret is never left on a device."""
    balances = [
        {
            "what": str(purse.currency),
            "whose": "" if purse.holder == player else str(purse.holder),
            "points": figure(purse.points),
        }
        for purse in purses
        if not purse.currency.secret and purse.currency.held_by != HeldBy.GM
    ]
    return json.dumps(
        {
            "seat": str(player.pk),
            "home": reverse("home", args=[player.campaign_id]),
            "campaign": player.campaign.name,
            "player": player.name,
            "balances": balances,
        }
    )
