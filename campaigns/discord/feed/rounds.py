"""The thread that keeps every feed going. `serve` starts one, however many workers it has."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import connection
from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.discord.feed import gathering, queue, sending
from campaigns.models import Post, Webhook

# A round sends one message for each feed, which keeps under a channel's 30 a minute.
SECONDS_BETWEEN_ROUNDS = 3
ROUNDS_A_MINUTE = 60 // SECONDS_BETWEEN_ROUNDS

logger = logging.getLogger(__name__)
# Left out until the minute turns, so that a lasting fault does not flood the log.
_failed: set[UUID] = set()


def start() -> None:
    threading.Thread(target=_forever, name="discord-feed", daemon=True).start()


def watch_the_clock() -> None:
    """For what needs no event: a game draws near, and news goes stale."""
    _failed.clear()
    queue.drop_stale(timezone.now())
    _gather(Webhook.objects.all())


def do_a_round() -> None:
    _gather(Webhook.objects.filter(cursor__lt=F("campaign__last_event")))
    has_posts = Post.objects.waiting().values("webhook")
    for webhook in _in_play(sending.ready(timezone.now()).filter(pk__in=has_posts)):
        with _apart(webhook):
            sending.send_next(webhook)


def _gather(webhooks: QuerySet[Webhook]) -> None:
    for webhook in _in_play(webhooks):
        with _apart(webhook):
            gathering.gather(webhook, timezone.now())


def _in_play(webhooks: QuerySet[Webhook]) -> QuerySet[Webhook]:
    playing = webhooks.filter(campaign__archived_at=None)
    return playing.exclude(pk__in=_failed).select_related("campaign")


@contextmanager
def _apart(webhook: Webhook) -> Iterator[None]:
    """One campaign's fault holds up no other."""
    try:
        yield
    except Exception:
        _failed.add(webhook.pk)
        logger.exception("%s's Discord feed failed, and is tried again soon", webhook.campaign)


def _forever() -> None:
    while True:
        try:
            _run_for_a_minute()
        except Exception:
            logger.exception("The Discord feeds could not be read, and are tried again in a minute")
            connection.close()
            time.sleep(60)


def _run_for_a_minute() -> None:
    watch_the_clock()
    for _ in range(ROUNDS_A_MINUTE):
        do_a_round()
        connection.close()
        time.sleep(SECONDS_BETWEEN_ROUNDS)
