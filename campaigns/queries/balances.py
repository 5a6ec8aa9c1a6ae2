from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Account, AnyHolder, Campaign, Currency, Holder
from campaigns.models.prepared import prepared
from rules import fortune


@dataclass(frozen=True)
class Balance:
    holder: Holder
    currency: Currency
    points: int

    @property
    def score(self) -> int | None:
        return fortune.score(self.points) if self.currency.pyramid else None


@prepared
def _accounts(holders: list[UUID]) -> QuerySet[Account, tuple[Any, ...]]:
    held = Account.objects.filter(
        Q(player__in=holders) | Q(character__in=holders) | Q(sharedholder__in=holders)
    )
    return held.values_list("player", "character", "sharedholder", "currency", "option", "balance")


class Holdings:
    """Everything that these players and characters hold, read in one query."""

    def __init__(self, holders: Iterable[AnyHolder]) -> None:
        rows = _accounts([holder.pk for holder in holders])
        self._held: dict[tuple[UUID, UUID], int] = {
            (player or character or shared, currency or option): balance
            for player, character, shared, currency, option, balance in rows
        }

    def of(self, holder: AnyHolder, counted: UUID) -> int:
        """`counted` is the id of a currency, or of a spend option whose uses are banked."""
        return self._held.get((holder.pk, counted), 0)

    def balances(self, holder: Holder, currencies: Iterable[Currency]) -> list[Balance]:
        return [
            Balance(holder, currency, self.of(holder, currency.pk))
            for currency in currencies
            if currency.is_held_by(holder)
        ]


def holders(campaign: Campaign, currency: Currency) -> list[Holder]:
    """Those who can earn it today."""
    if currency.is_held_by_characters:
        playing = campaign.characters.in_play().filter(player__retired_at=None)
        return list(playing.select_related("player"))
    return list(campaign.players.seated())


def everyone(campaign: Campaign) -> list[Balance]:
    """Every balance in the currencies in use. The retired appear only where they hold some."""
    currencies = list(Currency.objects.in_use(campaign))
    everybody: list[Holder] = [*campaign.players.all(), *campaign.characters.all()]
    held = Holdings(everybody)
    return [
        balance
        for holder in everybody
        for balance in held.balances(holder, currencies)
        if balance.points or not holder.retired_at
    ]


def held_by(holder: AnyHolder, currency: Currency) -> int:
    return Holdings([holder]).of(holder, currency.pk)
