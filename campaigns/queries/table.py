"""What the Table page and the shared display show of tonight."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from campaigns.models import Attendance, Campaign, Event, Player, Session
from campaigns.models.prepared import prepared
from campaigns.queries import history
from campaigns.queries.seating import who_came
from campaigns.queries.sessions import night_effects
from campaigns.systems.pool.queries import hoarding
from campaigns.systems.pool.queries import moves as pool
from rules import pool as rules
from rules.pool import Side, Spend
from rules.systems import System

FEED_LINES = 8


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


@dataclass(frozen=True)
class Tonight:
    session: Session
    attendances: list[Attendance]
    present: list[Player]
    pool: TablePool | None
    effects: list[Event]
    feed: list[history.Line]


def tonight(session: Session, player: Player | None, now: datetime) -> Tonight:
    """As this player may see it. With no player: as anyone may."""
    attendances = who_came(session)
    return Tonight(
        session,
        attendances,
        pool.present(attendances),
        table_pool(session, attendances, now),
        night_effects(session),
        feed(session, player, attendances),
    )


def feed(
    session: Session, player: Player | None, attendances: list[Attendance]
) -> list[history.Line]:
    here = [each for row in attendances for each in (row.player, row.character) if each]
    events = _feed(session.campaign, session, player)
    return history.lines(history.in_full(events, known=[session, *here]))


def table_pool(session: Session, attendances: list[Attendance], now: datetime) -> TablePool | None:
    campaign = session.campaign
    if not campaign.uses(System.POOL):
        return None
    played, players = pool.moves(session), pool.present(attendances)
    return TablePool(
        pool.tokens(played),
        hoarding.hour(played, now, campaign.rulings),
        players,
        pool.still_to_roll(players, played),
        Side.FORTUNE.label if campaign.uses(System.FORTUNE) else "Fortune",
    )


@prepared
def _feed(campaign: Campaign, session: Session, player: Player | None) -> QuerySet[Event]:
    taps = Q(action=pool.NPC_ROLL) | Q(reverses__action=pool.NPC_ROLL)
    events = history.visible(campaign, player).filter(session=session).exclude(taps)
    return history.newest_first(events)[:FEED_LINES]
