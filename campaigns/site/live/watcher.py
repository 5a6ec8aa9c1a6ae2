import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import UUID

from django.db import connections
from django.db.models import Func, QuerySet

from campaigns.ledger.signals import committed
from campaigns.models import Campaign
from campaigns.models.prepared import prepared
from campaigns.site.live import tickets

POLL_SECONDS = 0.25
HEARTBEAT_SECONDS = 10  # Pages give up on a stream after 25 seconds of silence.

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Follower:
    ticket: tickets.Ticket
    revision: int | None  # None once the stream is to end.
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, revision: int | None) -> None:
        if self.revision is not None:
            self.revision = revision
            self.news.set()


class Watcher:
    """Reads revisions for all of a process's viewers, on one thread and one connection."""

    def __init__(self) -> None:
        self.viewers: set[Follower] = set()
        self.is_open = True
        self._woken = asyncio.Event()
        self._is_failing = False
        self._last_scene: object = None

    def close(self) -> None:
        self.is_open = False
        self._woken.set()
        for viewer in self.viewers:
            viewer.tell(None)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def wake(**signal: object) -> None:
            loop.call_soon_threadsafe(self._woken.set)

        thread = ThreadPoolExecutor(1, thread_name_prefix="watcher")
        committed.connect(wake)
        try:
            await self._watch(thread)
        finally:
            committed.disconnect(wake)
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)

    async def _watch(self, thread: ThreadPoolExecutor) -> None:
        next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
        while self.is_open:
            due: set[Follower] = set()
            if time.monotonic() >= next_heartbeat:
                due, next_heartbeat = set(self.viewers), time.monotonic() + HEARTBEAT_SECONDS
            if self.viewers:
                look = thread.submit(self._look, set(self.viewers), due)
                for viewer, revision in (await asyncio.wrap_future(look)).items():
                    viewer.tell(revision)
            # A write in this process wakes us at once; the poll finds those of other processes.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), POLL_SECONDS)
            self._woken.clear()

    def _look(self, viewers: set[Follower], due: set[Follower]) -> dict[Follower, int | None]:
        try:
            # Revisions only rise, so one sum shows whether anything happened anywhere.
            scene = (_all_revisions(), viewers)
            news = _news(viewers, due) if due or scene != self._last_scene else {}
        except Exception:
            if self.is_open and not self._is_failing:
                logger.exception("Live pages are waiting for the database")
            self._is_failing = True
            connections.close_all()
            return {viewer: viewer.revision for viewer in due}
        self._is_failing, self._last_scene = False, scene
        return news


@prepared
def _all_revisions() -> QuerySet[Campaign, int]:
    total = Func("revision", function="SUM")
    return Campaign.objects.order_by().values_list(total, flat=True)


@prepared
def _revisions() -> QuerySet[Campaign, tuple[UUID, int]]:
    return Campaign.objects.order_by().values_list("pk", "revision")


def _news(viewers: set[Follower], due: set[Follower]) -> dict[Follower, int | None]:
    """What to tell those who are behind or due a heartbeat, if they may still hear it."""
    revisions = dict(_revisions())
    latest = {each: revisions.get(each.ticket.campaign_id) for each in viewers}
    owed = [each for each in viewers if each in due or each.revision != latest[each]]
    good = tickets.still_good({each.ticket for each in owed})
    return {each: latest[each] if each.ticket in good else None for each in owed}
