"""The first release's Table page, all in one call."""

from dataclasses import dataclass
from datetime import datetime
from pkgutil import resolve_name
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.ledger import catalogue
from campaigns.ledger.kinds import ListedIn
from campaigns.models import Attendance, Campaign, Event, Player, Session
from campaigns.models.prepared import prepared
from campaigns.queries import history
from campaigns.queries.seating import present, who_came
from campaigns.queries.sessions import night_effects

FEED_LINES = 8


_pool = resolve_name("campaigns.systems.pool.queries.table")


@dataclass(frozen=True)
class Tonight:
    session: Session
    attendances: list[Attendance]
    present: list[Player]
    pool: Any
    effects: list[Event]
    feed: list[history.Line]


def tonight(session: Session, player: Player | None, now: datetime) -> Tonight:
    """As this player may see it. With no player: as anyone may."""
    came = who_came(session)
    pool, lines = _pool.table_pool(session, came, now), feed(session, player, came)
    return Tonight(session, came, present(came), pool, night_effects(session), lines)


def feed(
    session: Session, player: Player | None, attendances: list[Attendance]
) -> list[history.Line]:
    here = [each for row in attendances for each in (row.player, row.character) if each]
    events = _feed(session.campaign, session, player)
    return history.lines(history.in_full(events, known=[session, *here]))


@prepared
def _feed(campaign: Campaign, session: Session, player: Player | None) -> QuerySet[Event]:
    unlisted = catalogue.listed_only(ListedIn.UNDER_ITS_SESSION)
    taps = Q(action__in=unlisted) | Q(reverses__action__in=unlisted)
    events = history.visible(campaign, player).filter(session=session).exclude(taps)
    return history.newest_first(events)[:FEED_LINES]
