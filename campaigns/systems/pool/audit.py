"""Spending flips tokens, so only an opening roll may change how many there are."""

from collections.abc import Iterator

from django.db.models import Sum

from campaigns.models import Account, Campaign
from campaigns.systems.pool.events import POOL_OPENING

POOL_KINDS = (Account.Kind.POOL_FORTUNE, Account.Kind.POOL_CALAMITY)


def pool_totals(campaign: Campaign) -> Iterator[str]:
    flips = (
        campaign.events.filter(entries__account__kind__in=POOL_KINDS, reverses=None)
        .exclude(action=POOL_OPENING)
        .annotate(net=Sum("entries__amount"))
        .exclude(net=0)
    )
    for label, net in flips.values_list("label", "net"):
        yield f"“{label}” changed the pool's total by {net:+}."
