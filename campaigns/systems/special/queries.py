from django.db.models import QuerySet

from campaigns.models import Campaign, Special, SpecialCard


def bought(campaign: Campaign) -> QuerySet[Special]:
    return campaign.specials.filter(purchase__reversal__isnull=True)


def unfinished(campaign: Campaign) -> QuerySet[Special]:
    waiting = bought(campaign).filter(character=None, player__retired_at=None)
    return waiting.select_related("player").order_by("purchase__number")


def cards(special: Special) -> list[SpecialCard]:
    return list(special.cards.filter(event__reversal__isnull=True).order_by("position"))
