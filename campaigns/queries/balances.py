from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Account, AnyHolder, Campaign, Character, Currency, Holder, Player
from campaigns.models.prepared import prepared
from campaigns.queries import secrecy
from campaigns.queries.holders import shared_holders
from rules import fortune


@dataclass(frozen=True)
class Balance:
    holder: AnyHolder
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
    """Everything that these holders hold, read in one query."""

    def __init__(self, holders: Iterable[AnyHolder]) -> None:
        rows = _accounts([holder.pk for holder in holders])
        self._held: dict[tuple[UUID, UUID], int] = {
            (player or character or shared, currency or option): balance
            for player, character, shared, currency, option, balance in rows
        }

    def of(self, holder: AnyHolder, counted: UUID) -> int:
        """`counted` is the id of a currency, or of a spend option whose uses are banked."""
        return self._held.get((holder.pk, counted), 0)

    def balances(self, holder: AnyHolder, currencies: Iterable[Currency]) -> list[Balance]:
        return [
            Balance(holder, currency, self.of(holder, currency.pk))
            for currency in currencies
            if currency.is_held_by(holder)
        ]


def holders(campaign: Campaign, currency: Currency) -> list[Holder]:
    """The players or the characters who can earn it today."""
    if currency.is_shared:
        return []
    return [
        *(characters(campaign) if currency.is_held_by_characters else campaign.players.seated())
    ]


def any_holders(campaign: Campaign, currency: Currency) -> list[AnyHolder]:
    """As `holders`, or else the party or the GM."""
    if currency.is_shared:
        return [shared_holders(campaign)[currency.held_by]]
    return [*holders(campaign, currency)]


def characters(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.in_play().filter(player__retired_at=None).select_related("player")


def everyone(campaign: Campaign) -> list[Balance]:
    """Every balance in the currencies in use. The retired appear only where they hold some."""
    currencies = list(Currency.objects.in_use(campaign))
    everybody: list[AnyHolder] = [*campaign.players.all(), *campaign.characters.all()]
    if any(currency.is_shared for currency in currencies):
        everybody += shared_holders(campaign).values()
    held = Holdings(everybody)
    return [
        balance
        for holder in everybody
        for balance in held.balances(holder, currencies)
        if balance.points or not holder.retired_at
    ]


def seen_by(reader: Player) -> list[Balance]:
    """Everyone's, without those that are secret from this player."""
    found = everyone(reader.campaign)
    hidden = secrecy.hidden_among({each.currency for each in found}, reader)
    return [each for each in found if each.currency.pk not in hidden]


def held_by(holder: AnyHolder, currency: Currency) -> int:
    return Holdings([holder]).of(holder, currency.pk)
