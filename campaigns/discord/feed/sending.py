"""Sends a feed's next message, and records what came of it. No transaction is open meanwhile.

Discord does not drop repeats, and a message that got no answer may have arrived. It is sent once
more and then given up, so it can show twice or not at all, but never more often.
"""

from datetime import datetime, timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from campaigns.discord.feed import client, queue, wording
from campaigns.discord.feed.client import Delivery, Trouble
from campaigns.discord.text import MAX_CONTENT, clip
from campaigns.ledger.books import announce, lock
from campaigns.models import Post, Webhook

MOST_UNANSWERED = 2
# Longer than a request can take. If its process is killed, the feed is free again after this.
LEASE = timedelta(minutes=1)
FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=10)


def ready(now: datetime) -> QuerySet[Webhook]:
    is_held = Q(trouble__in=Webhook.STOPS) | Q(paused_until__gt=now) | Q(leased_until__gt=now)
    return Webhook.objects.exclude(is_held)


def send_next(webhook: Webhook) -> None:
    now = timezone.now()
    if not queue.next_due(webhook, now):
        return
    if not ready(now).filter(pk=webhook.pk).update(leased_until=now + LEASE):
        return
    leased = Webhook.objects.filter(pk=webhook.pk, leased_until=now + LEASE)
    try:
        # Read again, since another process or a GM may have come between.
        if (current := leased.first()) and (post := queue.next_due(current, now)):
            _send(current, post, now)
    finally:
        leased.update(leased_until=None)


def _send(webhook: Webhook, post: Post, now: datetime) -> None:
    # It no longer matches if more play has joined it, and then goes in the next round.
    row = Post.objects.filter(pk=post.pk, last_event=post.last_event)
    if post.unanswered >= MOST_UNANSWERED:
        row.update(status=Post.Status.UNSURE)
        return
    lines = wording.lines_of(post, now)
    digest, left = _digest_of(lines), lines[post.lines_sent :]
    if not left or _is_told_already(post, digest):
        row.delete()
        return
    part = _as_many_as_fit(left)
    # Counted beforehand, since a process that is killed gets no answer either.
    if not row.update(unanswered=F("unanswered") + 1):
        return
    outcome = client.send(webhook, clip("\n".join(part), MAX_CONTENT))
    with transaction.atomic():
        campaign = lock(webhook.campaign)
        _note_on_the_webhook(webhook, outcome)
        if outcome.trouble is None:
            status = Post.Status.SENT if part == left else Post.Status.WAITING
            sent = post.lines_sent + len(part)
            row.update(status=status, lines_sent=sent, unanswered=0, digest=digest)
        elif outcome.trouble == Trouble.REJECTED:
            row.update(status=Post.Status.REJECTED)
        elif outcome.trouble != Trouble.NO_ANSWER:
            row.update(unanswered=post.unanswered)
        # Every open page refreshes at this, so it is kept for what a GM is waiting to see.
        if post.kind == Post.Kind.TEST or (outcome.trouble or "") != webhook.trouble:
            announce(campaign)


def _digest_of(lines: list[str]) -> str:
    """Without the title, which says so when a recap is an update."""
    return sha256("\n".join(lines[1:]).encode()).hexdigest()


def _is_told_already(post: Post, digest: str) -> bool:
    """A sheet that is posted again may leave the recap just as it was."""
    sent = post.webhook.posts.filter(session=post.session, status=Post.Status.SENT)
    last = sent.last() if post.kind == Post.Kind.RECAP else None
    return last is not None and last.digest == digest


def _as_many_as_fit(lines: list[str]) -> list[str]:
    for count in range(2, len(lines) + 1):
        content = "\n".join(lines[:count])
        if clip(content, MAX_CONTENT) != content:
            return lines[: count - 1]
    return lines


def _note_on_the_webhook(webhook: Webhook, outcome: Delivery) -> None:
    is_outage = outcome.trouble in (Trouble.UNREACHABLE, Trouble.NO_ANSWER)
    until = timezone.now() + (_retry_after(webhook.failures) if is_outage else outcome.pause)
    # What was said of an old address is nothing against the one that has just replaced it.
    Webhook.objects.filter(pk=webhook.pk, secret=webhook.secret, thread=webhook.thread).update(
        trouble=outcome.trouble or "",
        failures=webhook.failures + 1 if is_outage else 0,
        paused_until=until,
    )
    if outcome.is_for_all:
        Webhook.objects.exclude(paused_until__gt=until).update(paused_until=until)


def _retry_after(failures: int) -> timedelta:
    return min(FIRST_RETRY * (1 << min(failures, 10)), LONGEST_RETRY)
