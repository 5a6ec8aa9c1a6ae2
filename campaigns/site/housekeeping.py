"""Chores that `serve` does in the background, so that the host need schedule none."""

import logging
import threading
import time

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

from campaigns.actions import sweeping, uploads
from campaigns.site.backups import taking

_SECONDS_BETWEEN_ROUNDS = 3600

logger = logging.getLogger(__name__)


def start() -> None:
    if not settings.THROWAWAY:
        threading.Thread(target=_forever, name="housekeeping", daemon=True).start()


def do_a_round() -> None:
    try:
        if connection.vendor == "sqlite":
            taking.take_daily()
        SessionStore.clear_expired()
        sweeping.surplus_sign_ins()
        sweeping.dead_links()
        uploads.discard_expired()
    except Exception:
        logger.exception("The daily backup or clean-up failed, and is tried again in an hour")
    finally:
        connection.close()


def _forever() -> None:
    while True:
        do_a_round()
        time.sleep(_SECONDS_BETWEEN_ROUNDS)
