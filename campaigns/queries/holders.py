"""Who holds a currency, among those present. Between sessions that is everyone who is active."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.db.models import QuerySet

from campaigns.models import AnyHolder, Campaign, Character, Currency, Player, Session, SharedHolder
from campaigns.models.prepared import prepared
from campaigns.queries import seating


@prepared
def _shared(campaign: Campaign) -> QuerySet[SharedHolder]:
    return campaign.shared_holders.order_by("-kind")


def shared_holders(campaign: Campaign) -> dict[str, SharedHolder]:
    """By what a currency's `held_by` says: the party first, then the GM."""
    return {holder.kind: holder for holder in _shared(campaign)}


def keeper(currency: Currency, user: AnyHolder) -> AnyHolder:
    """Whose purse it is when `user` draws on a currency: the party's, the GM's or their own."""
    if currency.is_shared and not isinstance(user, SharedHolder):
        return shared_holders(user.campaign)[currency.held_by]
    return user


@dataclass(frozen=True)
class Present:
    """The players, without whoever runs the game, and the living characters that they play."""

    campaign: Campaign
    players: list[Player]
    characters: list[Character]

    @classmethod
    def at(cls, campaign: Campaign, session: Session | None) -> Self:
        if session is None:
            return cls.of(campaign, campaign.players.seated().filter(role=Player.Role.PLAYER))
        rows = seating.who_came(session)
        players = [row.player for row in seating.at_table(rows)]
        return cls(campaign, players, seating.characters_at_table(rows))

    @classmethod
    def of(cls, campaign: Campaign, players: Iterable[Player]) -> Self:
        chosen = list(players)
        return cls(campaign, chosen, sorted(seating.usual_characters(chosen).values(), key=str))

    def holders_of(self, currency: Currency) -> list[AnyHolder]:
        if currency.is_shared:
            return [self._shared[currency.held_by]]
        return [*self.characters] if currency.is_held_by_characters else [*self.players]

    @cached_property
    def _shared(self) -> dict[str, SharedHolder]:
        return shared_holders(self.campaign)
