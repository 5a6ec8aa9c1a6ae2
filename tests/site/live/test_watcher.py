import asyncio
from contextlib import asynccontextmanager

import pytest
from django.db import OperationalError, connection

from campaigns.ledger.signals import committed
from campaigns.site.live import stream, watcher
from campaigns.site.live.tickets import DisplayTicket
from tests.site.live.following import change

NEVER = 3600


@pytest.fixture
def campaign(committed_db, table):
    change(table.campaign, display_token="screen")
    return table.campaign


@asynccontextmanager
async def watching(campaign):
    """Gives `connect()`, which admits a viewer and returns the queue of messages sent to it."""

    async def admit(scope, receive, send):
        ticket = DisplayTicket(campaign.pk, "screen")
        scope[stream.ADMITTED] = watcher.Follower(ticket, campaign.revision)
        await send({"type": "http.response.start", "status": 204, "headers": []})

    def connect():
        sent = asyncio.Queue()
        tasks.create_task(stream.Streams(admit, one)({}, asyncio.Queue().get, sent.put))
        return sent

    one = watcher.Watcher()
    async with asyncio.timeout(20), asyncio.TaskGroup() as tasks:
        tasks.create_task(one.run())
        yield connect
        one.close()


async def first_after_opening(sent, meanwhile=lambda: None):
    assert (await sent.get())["status"] == 200
    await sent.get()
    await asyncio.to_thread(meanwhile)
    return (await sent.get())["body"]


def test_a_commit_in_this_process_needs_no_poll(campaign, monkeypatch):
    monkeypatch.setattr(watcher, "POLL_SECONDS", NEVER)

    def commit():
        committed.send(None, campaign_id=campaign.pk, revision=change(campaign))
        connection.close()

    async def scenario():
        async with watching(campaign) as connect:
            return await first_after_opening(connect(), commit)

    assert asyncio.run(scenario()) == b"data: %d\n\n" % campaign.revision


def test_a_quiet_stream_has_heartbeats_even_while_the_database_is_away(campaign, monkeypatch):
    def fail(tickets):
        raise OperationalError("the server is restarting")

    monkeypatch.setattr(watcher, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(watcher.tickets, "still_good", fail)

    async def scenario():
        async with watching(campaign) as connect:
            return await first_after_opening(connect())

    assert asyncio.run(scenario()) == b": heartbeat\n\n"


def test_streams_beyond_the_limit_are_refused(campaign, monkeypatch):
    monkeypatch.setattr(stream, "MAX_STREAMS", 2)

    async def scenario():
        async with watching(campaign) as connect:
            return [(await connect().get())["status"] for _ in range(3)]

    assert asyncio.run(scenario()) == [200, 200, 503]
