"""Kills the server, and crashes PostgreSQL, while six phones spend. Then counts what was kept."""

import asyncio
import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from uuid import uuid4

import httpx

from benchmarks.phones import POINTS_EACH, REROLL, connections, seat_a_table
from campaigns.ledger import audit
from campaigns.site import database
from tests.installs import free_port, sharing_this_database, wait_until

KILLS = 20
MOST_SPENDS_EACH = 10_000
MOST_SECONDS = 600


class Load:
    """Each phone sends a spend, under one key, until it hears that it was saved."""

    def __init__(self, phones, url):
        self.acknowledged = []
        self.resent = set()
        self.enough = Event()
        self._phones = phones
        self._url = url

    async def run(self):
        async with asyncio.timeout(MOST_SECONDS), connections() as client:
            await asyncio.gather(*(self._keep_spending(phone, client) for phone in self._phones))

    def wait_for_more(self):
        wanted = len(self.acknowledged) + random.randint(10, 40)
        wait_until(lambda: len(self.acknowledged) >= wanted)

    async def _keep_spending(self, phone, client):
        for _ in range(MOST_SPENDS_EACH):
            key = uuid4().hex
            while not await self._is_saved(phone, client, key):
                self.resent.add(key)
                if self.enough.is_set():
                    return
                await asyncio.sleep(0.1)
            self.acknowledged.append(key)

    async def _is_saved(self, phone, client, key):
        with suppress(httpx.TransportError):
            return await phone.spend(client, self._url, key)
        return False


def kill_repeatedly(install, port, load):
    for _ in range(KILLS):
        with install.serving(port=port) as server:
            load.wait_for_more()
            server.stop(signal.SIGKILL)


async def crash_under_a_stream(postgres, phone, server, load):
    """Seconds from PostgreSQL's return until an open stream tells of a new write."""
    async with phone.following(server) as tab:
        load.wait_for_more()
        postgres.crash()
        time.sleep(3)
        with suppress(TimeoutError):
            while await asyncio.wait_for(tab.told(), 0.5):
                pass
        postgres.start()
        back = time.perf_counter()
        await asyncio.wait_for(tab.told(), 60)
        return time.perf_counter() - back


def check_books(report, phones, load):
    database.disconnect()
    campaign = phones[0].player.campaign
    kept = Counter(campaign.events.filter(action="spend").values_list("batch__key", flat=True))
    held = sum(campaign.accounts.exclude(currency=None).values_list("balance", flat=True))
    expected = POINTS_EACH * len(phones) - campaign.options.get(slug=REROLL).price * len(kept)
    print(f"{len(load.acknowledged):,} spends acknowledged; {len(load.resent)} had to be resent")
    report.at_most("Acknowledged but missing", len(set(load.acknowledged) - set(kept)), 0)
    report.at_most("Saved more than once", kept.total() - len(kept), 0)
    report.at_most("Points unaccounted for", abs(held - expected), 0)
    report.at_most("Mismatches that the audit finds", len(audit.mismatches(campaign)), 0)


def measure(report, postgres):
    phones, install, port = seat_a_table(), sharing_this_database(), free_port()
    load = Load(phones, f"http://127.0.0.1:{port}")
    with ThreadPoolExecutor(1) as thread:
        spending = thread.submit(asyncio.run, load.run())
        try:
            kill_repeatedly(install, port, load)
            if postgres:
                with install.serving(port=port) as server:
                    delay = asyncio.run(crash_under_a_stream(postgres, phones[0], server, load))
                    load.wait_for_more()
                report.at_most("A live page moves again after PostgreSQL's return", delay, 10, "s")
        finally:
            load.enough.set()
            spending.result()
    check_books(report, phones, load)
