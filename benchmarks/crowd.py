"""100 tables of 6 live viewers on two processes, each table writing every 10 seconds."""

import asyncio
import random
import statistics
import time
from contextlib import AsyncExitStack

from benchmarks.phones import (
    HOME,
    NIGHT_EFFECT,
    REROLL,
    TABLE,
    connections,
    seat_a_session,
    show_a_spend,
)
from tests.installs import sharing_this_database

TABLES = 100
PAGES = (TABLE, HOME, TABLE, HOME, TABLE, HOME)  # The GM's comes first.
SPENDS = (REROLL, REROLL, REROLL, NIGHT_EFFECT)
SECONDS_A_ROUND = 10


async def play(table, server, everyone_seated):
    """Milliseconds from each spend to each phone's fresh page."""
    times = []
    async with connections() as client, AsyncExitStack() as stack:
        tabs = [
            await stack.enter_async_context(phone.following(server, page))
            for phone, page in zip(table, PAGES, strict=True)
        ]
        for tab in tabs:
            await tab.refresh()  # A page that listens has been opened.
        await everyone_seated.wait()
        first = time.monotonic() + random.uniform(0, SECONDS_A_ROUND)
        for number, option in enumerate(random.sample(SPENDS, len(SPENDS))):
            await asyncio.sleep(first + number * SECONDS_A_ROUND - time.monotonic())
            times += await show_a_spend(client, table[1], server, tabs, option)
    return times


async def play_all(tables, server):
    everyone_seated = asyncio.Barrier(len(tables))
    async with asyncio.timeout(300):
        playing = (play(table, server, everyone_seated) for table in tables)
        return await asyncio.gather(*playing, return_exceptions=True)


def measure(report, postgres):
    tables = [seat_a_session() for _ in range(TABLES)]
    with sharing_this_database().serving("--workers", 2) as server:
        played = asyncio.run(play_all(tables, server))
    errors = [each for each in played if isinstance(each, Exception)]
    report.at_most("Tables that met an error", len(errors), 0)
    if errors:
        print(f"The first: {errors[0]!r}")
    else:
        times = [each for table in played for each in table]
        print(f"{len(times):,} updates, with a median of {statistics.median(times):.0f} ms")
        slowest = statistics.quantiles(times, n=20)[-1]
        report.at_most("95% of updates are shown within", slowest, 1000, "ms")
