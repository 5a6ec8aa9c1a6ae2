"""What home adds while no session is on. Each part is read only if the page draws it."""

from dataclasses import dataclass
from typing import Self

from django.utils import timezone
from django.utils.functional import cached_property

from campaigns.models import Player
from campaigns.queries import nights, savings
from campaigns.queries.next_game import NextGame, next_game
from campaigns.queries.savings import Saving
from campaigns.queries.seating import usual_characters
from campaigns.queries.viewer import Viewer
from campaigns.queries.wallets import Wallet, wallet_of


@dataclass
class BetweenGames:
    viewer: Viewer
    player: Player
    wallet: Wallet

    @classmethod
    def of(cls, viewer: Viewer, player: Player) -> Self:
        character = usual_characters([player]).get(player.pk)
        return cls(viewer, player, wallet_of(viewer, player, character, effects=[]))

    @cached_property
    def game(self) -> NextGame | None:
        return next_game(self.viewer.campaign, timezone.now())

    @cached_property
    def last_time(self) -> nights.Recap | None:
        return nights.last_time(self.player) if self.viewer.has_sessions else None

    @cached_property
    def goals(self) -> list[Saving]:
        return savings.chosen(self.player, self._possible)

    @property
    def out_of_reach(self) -> list[Saving]:
        """Nobody saves up for what costs a single point."""
        return [each for each in self._possible if each.short_by and each.needed > 1]

    @cached_property
    def _possible(self) -> list[Saving]:
        return savings.possible(self.viewer, self.wallet.balances)
