"""Keeps the bot connected until the server stops, or Discord says never to try again."""

import asyncio
import logging
import threading
import time
from collections.abc import Coroutine
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from django.conf import settings

from campaigns.discord.bot import backoff, state
from campaigns.discord.bot.client import Client, SessionLost
from campaigns.discord.bot.state import State, Status

_BAD_TOKEN = 4004
# Wrong shards, version or intents. Asking again would be refused again.
_NEVER_AGAIN = (4010, 4011, 4012, 4013, 4014)

logger = logging.getLogger(__name__)


def run(stop: threading.Event) -> None:
    if settings.DISCORD_URL:
        Route.BASE = f"{settings.DISCORD_URL}/api/v10"
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.DISCORD_URL.replace("http", "ws", 1))
    asyncio.run(_first_of(_stay_connected(), asyncio.to_thread(stop.wait)))


async def _stay_connected() -> None:
    while True:
        await asyncio.sleep(backoff.seconds_to_wait(time.time()))
        backoff.note_attempt(time.time())
        ending = await _one_session()
        state.report(ending)
        logger.warning("The Discord bot: %s", ending.words)
        if ending.status != Status.CONNECTING:
            return


async def _one_session() -> State:
    """How it ended."""
    try:
        async with Client() as client:
            session = client.start(settings.DISCORD_TOKEN, reconnect=False)
            await _first_of(session, client.keeps_dropping.wait())
    except discord.LoginFailure:
        return State(Status.BAD_TOKEN)
    except discord.ConnectionClosed as closed:
        if closed.code == _BAD_TOKEN:
            return State(Status.BAD_TOKEN)
        if closed.code in _NEVER_AGAIN:
            return State(Status.TURNED_AWAY, str(closed.code))
    except SessionLost:
        pass
    except Exception as error:
        return State(Status.CONNECTING, type(error).__name__)
    return State(Status.CONNECTING)


async def _first_of(*work: Coroutine[Any, Any, object]) -> None:
    """Waits for one to end, cancels the others, and raises whatever that one raised."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
