"""How soon a spend shows on other phones, and what idle viewers cost."""

import asyncio
import random
import statistics
from contextlib import AsyncExitStack

from benchmarks import processes
from benchmarks.phones import HOME, TABLE, connections, seat_a_table, seat_the_demo, show_a_spend
from tests.installs import sharing_this_database

SPENDS = 40
IDLE_STREAMS = 1000
IDLE_TABLES = 100
IDLE_SECONDS = 20


async def median_delay(table, writer, reader, page, *, is_whole=False):
    spender, *others = table
    times = []
    async with asyncio.timeout(120), connections() as client, AsyncExitStack() as stack:
        tabs = [await stack.enter_async_context(each.following(reader, page)) for each in others]
        for tab in tabs:
            await tab.refresh()
        for _ in range(SPENDS):
            for tab in tabs if is_whole else ():
                tab.bookmark = ""
            await asyncio.sleep(random.uniform(0.05, 0.3))  # Out of step with the poll.
            times += await show_a_spend(client, spender, writer, tabs)
    return statistics.median(times)


async def idle_cost(phones, server):
    """Megabytes, percent of a core, and threads."""
    async with asyncio.timeout(120), AsyncExitStack() as stack:
        for phone in phones:
            await stack.enter_async_context(phone.following(server))
        before = processes.cpu_seconds(server)
        await asyncio.sleep(IDLE_SECONDS)
        busy = processes.cpu_seconds(server) - before
        return processes.megabytes(server), 100 * busy / IDLE_SECONDS, processes.threads(server)


def measure_delay(report):
    table, install = seat_the_demo(), sharing_this_database()
    with install.serving() as one, install.serving() as other:
        within = asyncio.run(median_delay(table, one, one, TABLE))
        across = asyncio.run(median_delay(table, one, other, TABLE))
        at_home = asyncio.run(median_delay(table, one, one, HOME))
        whole = asyncio.run(median_delay(table, one, one, HOME, is_whole=True))
    report.at_most("A spend shown on five other Tables, one process, median", within, 100, "ms")
    report.at_most("The same across two processes", across, 350, "ms")
    report.at_most("Five home pages caught up, one process", at_home, 100, "ms")
    report.at_most("The same, if each must be drawn whole", whole, 100, "ms")


def measure_idling(report):
    size = IDLE_STREAMS // IDLE_TABLES
    phones = [phone for _ in range(IDLE_TABLES) for phone in seat_a_table(size)]
    with sharing_this_database().serving() as server:
        memory, cpu, threads = asyncio.run(idle_cost(phones, server))
    report.at_most(
        f"{len(phones):,} idle streams at {IDLE_TABLES} tables: memory", memory, 150, "MB"
    )
    report.at_most("Their share of one core", cpu, 3, "%")
    report.at_most("The server's threads, each with at most one connection", threads, 12)


def measure(report, postgres):
    measure_delay(report)
    measure_idling(report)
