"""A session's pool, read from the events that still stand, so any undo leaves it right."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet, Sum

from campaigns.ledger.events import SESSION_CLOSE, SESSION_REOPEN
from campaigns.models import Account, Attendance, Event, Player, Session
from campaigns.models.ledger import EventQuerySet
from campaigns.models.prepared import prepared
from campaigns.systems.pool.events import (
    POOL_BREAK,
    POOL_CALAMITY,
    POOL_FORTUNE,
    POOL_OPENING,
    POOL_PASS,
    POOL_RESUME,
)
from rules.pool import SPENDS, Pool, Side, Spend

SPENT = {Side.FORTUNE: POOL_FORTUNE, Side.CALAMITY: POOL_CALAMITY}
ACCOUNTS = {Side.FORTUNE: Account.Kind.POOL_FORTUNE, Side.CALAMITY: Account.Kind.POOL_CALAMITY}

# What stops the hour clock, with what starts it again.
STOPS: dict[str, str] = {POOL_BREAK: POOL_RESUME, SESSION_CLOSE: SESSION_REOPEN}
_MOVES = (POOL_OPENING, *SPENT.values(), POOL_PASS, *STOPS, *STOPS.values())


class Move(NamedTuple):
    """An event that moved the tokens or the clock, with what each side gained by it."""

    event_id: UUID
    action: str
    at: datetime
    player_id: UUID | None
    spend: Spend | None
    fortune: int
    calamity: int


def moves(session: Session) -> list[Move]:
    """Oldest first."""
    return [
        Move(pk, action, at, player, SPENDS.get(details.get("spend")), fortune, calamity)
        for pk, action, at, player, details, fortune, calamity in _moves(session)
    ]


@prepared
def _moves(session: Session) -> QuerySet[Event, tuple[Any, ...]]:
    gains = {
        side.value: Sum("entries__amount", filter=Q(entries__account__kind=kind), default=0)
        for side, kind in ACCOUNTS.items()
    }
    events = session.events.standing().filter(action__in=_MOVES).order_by("number")
    return events.values_list("pk", "action", "at", "player", "details").annotate(**gains)


def tokens(played: list[Move]) -> Pool:
    return Pool(sum(move.fortune for move in played), sum(move.calamity for move in played))


def still_to_roll(players: Iterable[Player], played: list[Move]) -> list[Player]:
    rolled = {move.player_id for move in played if move.action == POOL_OPENING}
    return [player for player in players if player.pk not in rolled]


def played_by(seat: Attendance, events: EventQuerySet) -> EventQuerySet:
    """What only someone at the table can do."""
    return events.filter(session=seat.session_id, player=seat.player_id, action__in=_MOVES)
