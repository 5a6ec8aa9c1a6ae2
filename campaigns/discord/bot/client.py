"""One session with Discord's gateway."""

import asyncio
import time
from collections import deque

import discord
from discord import app_commands

from campaigns.discord.bot import delivery, dispatch, slash, state

MOST_DROPS_A_MINUTE = 5


class SessionLost(Exception):
    """The session cannot be resumed, and a new one has to wait its turn."""


class Client(discord.Client):
    """The library reconnects at once and for ever. This stops it wherever that could do harm."""

    def __init__(self) -> None:
        # Commands need no intent. This one is not privileged, and names a thread's channel.
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.keeps_dropping = asyncio.Event()
        self._drops: deque[float] = deque(maxlen=MOST_DROPS_A_MINUTE)

    async def setup_hook(self) -> None:
        in_servers = app_commands.AppCommandContext(guild=True)
        tree = app_commands.CommandTree(self, allowed_contexts=in_servers)
        for command in slash.COMMANDS:
            tree.add_command(command)
        await tree.sync()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            raise SessionLost

    async def on_connect(self) -> None:
        name = self.user.name if self.user else ""
        state.report(state.State(state.Status.CONNECTED, name, self.application_id))

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_disconnect(self) -> None:
        state.report(state.State(state.Status.CONNECTING))
        self._drops.append(time.monotonic())
        if len(self._drops) == MOST_DROPS_A_MINUTE and self._drops[-1] - self._drops[0] < 60:
            self.keeps_dropping.set()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            custom_id = interaction.data.get("custom_id")
            await delivery.run(interaction, dispatch.press, custom_id=custom_id)
