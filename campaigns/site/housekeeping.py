"""Chores that `serve` does in the background, so that the host need schedule none."""

import logging
import threading
import time

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

from campaigns.actions import clock, sweeping, uploads
from campaigns.site.backups import taking

_MINUTES_BETWEEN_ROUNDS = 60

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_forever, name="housekeeping", daemon=True).start()


def mark_due_moments() -> None:
    try:
        clock.tick()
    except Exception:
        logger.exception("The campaigns' clocks could not be read, and are tried again in a minute")
    finally:
        connection.close()


def do_a_round() -> None:
    mark_due_moments()
    if settings.THROWAWAY:
        return
    try:
        if connection.vendor == "sqlite":
            taking.take_daily()
        SessionStore.clear_expired()
        sweeping.surplus_sign_ins()
        sweeping.dead_links()
        sweeping.dead_discord_codes_and_prompts()
        uploads.discard_expired()
    except Exception:
        logger.exception("The daily backup or clean-up failed, and is tried again in an hour")
    finally:
        connection.close()


def _forever() -> None:
    while True:
        do_a_round()
        for _ in range(_MINUTES_BETWEEN_ROUNDS):
            # Moments fall on the hour, so it wakes just as each minute turns.
            time.sleep(60 - time.time() % 60)
            mark_due_moments()
