"""Who came late, worked out from the session's standing events."""

from datetime import datetime, timedelta
from uuid import UUID

from campaigns.ledger.events import ATTENDANCE
from campaigns.models import Attendance, Session

Status = Attendance.Status
LABELS = {Status.PRESENT: "Arrived", Status.LEFT: "Left early", Status.ABSENT: "Marked absent"}
# Time for the GM to notice someone whom they forgot to tick at the start.
GRACE = timedelta(minutes=10)


def minutes_late(session: Session) -> dict[UUID, int]:
    """By player id. Adding someone to a session that has ended says nothing of when they came."""
    began, ended = session.started_at, session.closed_at
    if began is None:
        return {}
    return {
        player: (at - began) // timedelta(minutes=1)
        for player, at in _arrivals(session).items()
        if at - began > GRACE and (ended is None or at < ended)
    }


def _arrivals(session: Session) -> dict[UUID, datetime]:
    """Coming back after leaving early is no arrival. Coming after being marked absent is."""
    marks = session.events.standing().filter(action=ATTENDANCE, label__in=LABELS.values())
    arrivals, gone_home = {}, set()
    for player, label, at in marks.order_by("number").values_list("player", "label", "at"):
        if label == LABELS[Status.LEFT]:
            gone_home.add(player)
        elif label == LABELS[Status.ABSENT]:
            gone_home.discard(player)
        elif player not in gone_home:
            arrivals[player] = at
    return arrivals
