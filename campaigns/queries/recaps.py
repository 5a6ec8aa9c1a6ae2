from dataclasses import dataclass

from django.db.models import Sum

from campaigns.ledger.events import PAID_BY_A_SHEET
from campaigns.models import Account, AnyHolder, Chapter, Currency, Event, Session


@dataclass(frozen=True)
class Earned:
    holder: AnyHolder
    points: int
    balance: int


def totals(occasion: Session | Chapter) -> dict[Currency, list[Earned]]:
    """What a sheet paid each holder. It names no reasons, so the whole table may read it."""
    lines = Event.objects.standing().filter(
        action__in=PAID_BY_A_SHEET, **{str(occasion._meta.model_name): occasion}
    )
    purses = (
        Account.objects.filter(entries__event__in=lines, currency__secret=False)
        .annotate(earned=Sum("entries__amount"))
        .select_related("currency", "player", "character", "sharedholder")
        .order_by("currency__position", "player__name", "character__name")
    )
    earned: dict[Currency, list[Earned]] = {}
    for purse in purses:
        holder = purse.player or purse.character or purse.sharedholder
        if purse.currency and holder:
            earned.setdefault(purse.currency, []).append(
                Earned(holder, purse.earned, purse.balance)
            )
    return earned
