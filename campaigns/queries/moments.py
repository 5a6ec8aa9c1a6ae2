"""A campaign's own moments, and the amounts that they use for single holders."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign, Currency, Holder, Moment, OwnAmount
from campaigns.models.prepared import prepared
from rules.moments import Step

# By the ids of a currency and a holder.
OwnAmounts = dict[tuple[UUID, UUID], int]


@prepared
def _in_use(campaign: Campaign) -> QuerySet[Moment]:
    return campaign.moments.filter(retired=False)


def in_use(campaign: Campaign) -> list[Moment]:
    return list(_in_use(campaign))


def dice_at(moment: str, currencies: Iterable[Currency]) -> dict[str, tuple[Currency, Step]]:
    """The steps that roll, each by the name under which a real die's number is sent.

    That is its currency's slug, and for that currency's later rolls `slug.2` and so on.
    """
    return {
        currency.slug if place == 1 else f"{currency.slug}.{place}": (currency, step)
        for currency in currencies
        for place, step in enumerate((s for s in currency.rule.steps_at(moment) if s.dice), 1)
    }


def own_amounts(currencies: Iterable[Currency]) -> OwnAmounts:
    rows = OwnAmount.objects.filter(currency__in=list(currencies))
    return {
        (currency, character or player): amount
        for currency, player, character, amount in rows.values_list(
            "currency", "player", "character", "amount"
        )
        if amount is not None
    }


def own_amount(holder: Holder, currency: Currency) -> int | None:
    return holder.own_amounts.filter(currency=currency).values_list("amount", flat=True).first()


def usual_amount(currency: Currency) -> int | str | None:
    """What a holder's own amount replaces. None if no moment would use one."""
    return next((step.amount for step in currency.rule.steps if step.own), None)


def own_name(currency: Currency) -> str:
    return currency.own_name or f"Own amount of {currency}"
