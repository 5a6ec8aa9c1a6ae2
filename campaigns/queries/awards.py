"""Awards lately given: the likeliest next one, and who has had those meant for once a night."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from uuid import UUID

from django.db.models import Q

from campaigns.ledger.events import AWARD
from campaigns.models import AwardReason, Currency, Event, Session
from rules.currency import AwardedAt

AWARDS_WEIGHED = 30


def likeliest_reason(currency: Currency, reasons: Sequence[AwardReason]) -> AwardReason | None:
    """The commonest of late, or else the usual award, or the first that no sheet pays by itself.

    None if most awards were for something else.
    """
    offered = {reason.pk: reason for reason in reasons}
    awards = currency.events.standing().filter(action=AWARD).order_by("-number")
    lately = awards.values_list("reason", flat=True)[:AWARDS_WEIGHED]
    if commonest := Counter(pk for pk in lately if pk is None or pk in offered).most_common(1):
        return offered.get(commonest[0][0])
    usual = [reason for reason in reasons if reason.slug == currency.usual_award]
    by_hand = [reason for reason in reasons if reason.high > 0 and not reason.routine]
    return next(iter(usual + by_hand), None)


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
