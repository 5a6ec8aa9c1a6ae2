"""Daily and weekly moments, which the campaign's clock brings round.

A moment's `next_at` moves on in the transaction that marks it, under the campaign's lock. So it is
marked once however many processes look. No event keeps that edit, so an undo leaves it moved on.
"""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from campaigns.actions import access, moments
from campaigns.actions.occurrences import Occurrence
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import Archived, action
from campaigns.models import Campaign, Currency, Moment
from campaigns.queries.holders import Present
from rules import moments as rules

logger = logging.getLogger(__name__)


def tick(now: datetime | None = None) -> None:
    """Marks what has come due in every campaign. One campaign's fault holds up no other."""
    now = now or timezone.now()
    timed = Moment.objects.filter(~Q(every=rules.Every.TAP) | Q(next_at__isnull=False))
    candidates = timed.filter(campaign__archived_at=None).select_related("campaign")
    for campaign in {moment.campaign for moment in candidates if _needs_the_clock(moment, now)}:
        try:
            with suppress(AlreadyDone, Archived):
                pass_time(Ask.by_clock(campaign, now))
        except Exception:
            logger.exception("The clock failed for %s, and is tried again in a minute", campaign)


@action(access.gm, name="pass_time")
def pass_time(books: Books) -> None:
    """Marks each occurrence that has come due, oldest first, for everyone who is active."""
    waiting = [each for each in books.campaign.moments.all() if _needs_the_clock(each, books.now)]
    if not waiting:
        raise AlreadyDone("No moment is due.")
    due = [(when, moment) for moment in waiting for when in _missed(moment, books.now)]
    currencies = list(Currency.objects.in_use(books.campaign))
    everyone = Present.at(books.campaign, None)
    for when, moment in sorted(due, key=lambda each: each[0]):
        occurrence = Occurrence(books, moment.slug, currencies)
        moments.record(occurrence, moment, everyone, day=books.campaign.day_of(when))
    for moment in waiting:
        schedule(moment, books.now)


def schedule(moment: Moment, now: datetime) -> None:
    """Sets it going from `now`, so that no earlier time is owed."""
    moment.next_at = _next(moment, now)
    moment.save(update_fields=["next_at"])


def resume(campaign: Campaign, now: datetime) -> None:
    """Time does not pass for a campaign before it is made, while archived, or in an archive."""
    for moment in campaign.moments.exclude(every=rules.Every.TAP):
        schedule(moment, now)


def _next(moment: Moment, after: datetime) -> datetime | None:
    if moment.retired or moment.every == rules.Every.TAP:
        return None
    return rules.next_after(moment.rule, after, moment.campaign.zone)


def _needs_the_clock(moment: Moment, now: datetime) -> bool:
    """It is due, or its time no longer fits it: after an undo, or a change of time zone."""
    if moment.next_at is None:
        return _next(moment, now) is not None
    return moment.next_at <= now or not _is_on_time(moment, moment.next_at)


def _is_on_time(moment: Moment, when: datetime) -> bool:
    return _next(moment, when - timedelta.resolution) == when


def _missed(moment: Moment, now: datetime) -> list[datetime]:
    if moment.next_at is None or not _is_on_time(moment, moment.next_at):
        return []
    return rules.occurrences(moment.rule, moment.next_at, now, moment.campaign.zone)
