"""The pool as the Table shows it."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.models import Attendance, Player, Session
from campaigns.queries import seating
from campaigns.systems.pool.queries import hoarding
from campaigns.systems.pool.queries import moves as pool
from rules import pool as rules
from rules.pool import Side, Spend
from rules.systems import System


@dataclass(frozen=True)
class Offer:
    spend: Spend
    price: int
    is_affordable: bool


@dataclass(frozen=True)
class TablePool:
    tokens: rules.Pool
    hour: hoarding.Hour
    players: list[Player]
    still_to_roll: list[Player]
    fortune_name: str

    @property
    def coins(self) -> list[Side]:
        return [side for side in Side for _ in range(self.tokens.held(side))]

    @property
    def offers(self) -> dict[str, list[Offer]]:
        """By side."""
        return {
            side.value: [self.offer(spend) for spend in rules.SPENDS.values() if spend.side == side]
            for side in Side
        }

    def offer(self, spend: Spend) -> Offer:
        price = rules.price(spend, players=len(self.players))
        return Offer(spend, price, price <= self.tokens.held(spend.side))


def table_pool(session: Session, attendances: list[Attendance], now: datetime) -> TablePool | None:
    campaign = session.campaign
    if not campaign.uses(System.POOL):
        return None
    played, players = pool.moves(session), seating.present(attendances)
    return TablePool(
        pool.tokens(played),
        hoarding.hour(played, now, campaign.rulings),
        players,
        pool.still_to_roll(players, played),
        Side.FORTUNE.label if campaign.uses(System.FORTUNE) else "Fortune",
    )
