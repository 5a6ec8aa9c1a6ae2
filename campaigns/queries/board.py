"""What the board counts: the currencies that share a tab, and who holds how much of each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import F, Q, QuerySet

from campaigns.models import AnyHolder, AwardReason, Character, Currency, SpendOption
from campaigns.models.prepared import prepared
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.holders import Present
from campaigns.queries.purses import is_on_sale
from campaigns.queries.viewer import Viewer
from rules.currency import EXPERIENCE, HeldBy, Pricing, StartedBy
from rules.looks import Drawn


def is_big(currency: Currency) -> bool:
    """Whether it moves by hundreds, so that a keypad serves it better than a tap for each."""
    return currency.drawn == Drawn.BIG_NUMBER or has_levels(currency)


def has_levels(currency: Currency) -> bool:
    return bool(currency.levels or currency.level_step) or currency.slug == EXPERIENCE


def families(currencies: Iterable[Currency]) -> list[list[Currency]]:
    """Those that share a tab, with the party's and the GM's first.

    A heap goes with what it is divided into. The GM's pool goes with the currency before it,
    as Fear follows Hope, unless that is a big number or a game system's.
    """
    by_slug = {currency.slug: currency for currency in currencies}
    found: dict[str, list[Currency]] = {}
    previous = None
    for currency in by_slug.values():
        head = currency
        if currency.is_shared and currency.divides_into in by_slug:
            head = by_slug[currency.divides_into]
        elif currency.held_by == HeldBy.GM and previous and _takes_a_pool(previous):
            head = previous
        found.setdefault(head.slug, []).append(currency)
        previous = head
    return [sorted(family, key=lambda each: not each.is_shared) for family in found.values()]


def _takes_a_pool(currency: Currency) -> bool:
    return not (currency.system or is_big(currency))


@dataclass
class Board:
    """It makes the same few queries for any number of players and currencies."""

    viewer: Viewer
    present: Present

    def __post_init__(self) -> None:
        for character in self.present.characters:
            character.campaign = self.viewer.campaign  # Or each would read it again for its level.

    @property
    def has_votes(self) -> bool:
        return any(self.started_by(each, StartedBy.VOTE) for each in self.viewer.currencies)

    def balances(self, currency: Currency) -> list[Balance]:
        holders: Iterable[AnyHolder] = (
            [each for each in self.viewer.shared_holders if each.kind == currency.held_by]
            if currency.is_shared
            else self.present.holders_of(currency)
        )
        return [Balance(each, currency, self._held.of(each, currency.pk)) for each in holders]

    def other_name(self, holder: AnyHolder) -> str:
        """A character's player, or a player's character, unless the two have one name."""
        other = self._other_names.get(holder.pk, "")
        return "" if other == holder.name else other

    def usual_award(self, currency: Currency) -> AwardReason | None:
        return next((r for r in self._reasons_of(currency) if r.slug == currency.usual_award), None)

    def usual_spend(self, currency: Currency) -> SpendOption | None:
        """A table's only option for 1 point is the usual one, or − would skip what it pays."""
        if not currency.usual_spend and (currency.system or is_big(currency)):
            return None
        campaign = self.viewer.campaign
        on_sale = [each for each in self.viewer.options[currency.pk] if is_on_sale(each, campaign)]
        if currency.usual_spend:
            return next((each for each in on_sale if each.slug == currency.usual_spend), None)
        is_only_way = [(each.price, each.pricing) for each in on_sale] == [(1, Pricing.FIXED)]
        return on_sale[0] if is_only_way else None

    def started_by(self, currency: Currency, *ways: StartedBy) -> list[AwardReason]:
        return [reason for reason in self._reasons_of(currency) if reason.started_by in ways]

    def _reasons_of(self, currency: Currency) -> list[AwardReason]:
        if not (currency.usual_award or getattr(currency, "has_starters", True)):
            return []
        return [reason for reason in self._reasons if reason.currency_id == currency.pk]

    @cached_property
    def _reasons(self) -> list[AwardReason]:
        return _at_hand([currency.pk for currency in self.viewer.currencies])

    @cached_property
    def _held(self) -> Holdings:
        present = self.present
        return Holdings([*present.players, *present.characters, *self.viewer.shared_holders])

    @cached_property
    def _other_names(self) -> dict[UUID, str]:
        players = {player.pk: player.name for player in self.present.players}
        played: list[Character] = self.present.characters
        return {each.player_id: each.name for each in played} | {
            each.pk: players.get(each.player_id, "") for each in played
        }


@prepared
def _at_hand(currencies: list[UUID]) -> QuerySet[AwardReason]:
    is_at_hand = Q(slug=F("currency__usual_award")) | ~Q(started_by=StartedBy.GM)
    reasons = AwardReason.objects.filter(is_at_hand, currency__in=currencies, retired=False)
    return reasons.order_by("position", "slug", "currency_id")
