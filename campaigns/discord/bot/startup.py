"""Runs the bot beside the server: in `serve`'s own process, and never in a worker's."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec

from django.conf import settings

from campaigns.discord.bot import state
from campaigns.discord.bot.state import State, Status

_SECONDS_TO_SAY_GOODBYE = 3

logger = logging.getLogger(__name__)


@contextmanager
def running() -> Iterator[None]:
    if not settings.DISCORD_TOKEN:
        yield
        return
    stop = threading.Event()
    thread = threading.Thread(target=_run, args=[stop], name="discord-bot", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_SECONDS_TO_SAY_GOODBYE)


def _run(stop: threading.Event) -> None:
    if find_spec("discord") is None:
        state.report(missing := State(Status.NOT_INSTALLED))
        logger.warning("The Discord bot: %s %s", missing.words, missing.remedy)
        return
    # A second server on the same data waits here, and takes over if the first one ends.
    with closing(sqlite3.connect(settings.DATA_DIR / "discord-bot.lock", timeout=0)) as lock:
        while not _take(lock):
            if stop.wait(1):
                return
        state.report(State(Status.CONNECTING))
        # Imported only now, since it is optional and takes a good deal of memory.
        from campaigns.discord.bot import connection

        connection.run(stop)


def _take(lock: sqlite3.Connection) -> bool:
    with suppress(sqlite3.OperationalError):
        lock.execute("BEGIN EXCLUSIVE")
    return lock.in_transaction
