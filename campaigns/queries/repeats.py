"""Awards that are meant to be had once a night, and who has had them already."""

from collections.abc import Iterable
from datetime import date
from uuid import UUID

from django.db.models import Q

from campaigns.models import AwardReason, Event, Session
from rules.currency import AwardedAt

# The ids of a holder and of a reason.
Given = set[tuple[UUID | None, UUID | None]]


def given_at(session: Session, reasons: Iterable[AwardReason]) -> Given:
    """During the session, or on its day while no session was on."""
    return _given(Q(session=session) | Q(session=None, day=session.date), reasons)


def given_on(day: date, reasons: Iterable[AwardReason]) -> Given:
    """At any session of that day, or outside them."""
    return _given(Q(session__date=day) | Q(session=None, day=day), reasons)


def _given(night: Q, reasons: Iterable[AwardReason]) -> Given:
    once = [
        reason
        for reason in reasons
        if not reason.repeatable and reason.currency.awarded_at == AwardedAt.SESSION
    ]
    awards = Event.objects.standing().filter(night, reason__in=once)
    rows = awards.values_list("sharedholder", "character", "player", "reason")
    return {(shared or character or player, reason) for shared, character, player, reason in rows}
