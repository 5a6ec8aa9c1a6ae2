"""Carries an interaction to Django's code, and the reply back within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import aiohttp
import discord

from campaigns.discord.bot import dispatch
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.menus import Menu
from campaigns.discord.bot.replies import ChatReply, Message
from campaigns.discord.text import clip

# The rest of the three seconds is for the network, both ways.
SECONDS_BEFORE_DEFERRING = 1.0
_MAX_BUTTON_LABEL = 80
_ALREADY_ANSWERED = 40060

# A command can wait for the database's lock. A completion cannot be deferred, so it has its own.
_commands = ThreadPoolExecutor(1, "discord-commands")
_completions = ThreadPoolExecutor(1, "discord-completions")

logger = logging.getLogger(__name__)


async def run(
    interaction: discord.Interaction, command: Callable[..., ChatReply], /, **arguments: object
) -> None:
    call = partial(command, _caller(interaction), **arguments)
    work = asyncio.wrap_future(_commands.submit(dispatch.answer, call))
    done, _ = await asyncio.wait([work], timeout=SECONDS_BEFORE_DEFERRING)
    try:
        if not done:
            await interaction.response.defer(ephemeral=True)
        await _send(interaction, await work)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        if getattr(error, "code", None) != _ALREADY_ANSWERED:
            # Its own words may hold the address, which lets a reader answer as the bot.
            logger.warning("An answer did not reach Discord: %s", type(error).__name__)


async def complete(
    interaction: discord.Interaction, menu: Callable[..., Menu[object]], typed: str, *others: str
) -> list[discord.app_commands.Choice[str]]:
    """`others` name the command's arguments that the menu depends on."""
    filled = {name: getattr(interaction.namespace, name) or "" for name in others}
    call = partial(menu, _caller(interaction), **filled)
    found = await asyncio.wrap_future(_completions.submit(dispatch.complete, call, typed))
    return [discord.app_commands.Choice(name=label, value=value) for label, value in found]


def _caller(interaction: discord.Interaction) -> Caller:
    channel, user = interaction.channel, interaction.user
    channel_id, name = interaction.channel_id, getattr(channel, "name", "channel")
    if isinstance(channel, discord.Thread):
        channel_id, name = channel.parent_id, getattr(channel.parent, "name", name)
    return Caller(str(interaction.id), str(user.id), user.name, str(channel_id), name)


async def _send(interaction: discord.Interaction, reply: ChatReply) -> None:
    """A press replaces its message, so that its buttons go, but never with private words."""
    pressed, private, public = interaction.message, reply.private, reply.public
    if pressed and not pressed.flags.ephemeral and public:
        await _replace(interaction, public)
        return
    # A deferred command is private, and stays so whatever fills it.
    if pressed.flags.ephemeral if pressed else interaction.response.is_done():
        await _replace(interaction, private or Message(["Posted in the channel."]))
    elif private:
        await _post(interaction, private, ephemeral=True)
    if public:
        await _post(interaction, public, ephemeral=False)


async def _replace(interaction: discord.Interaction, message: Message) -> None:
    parts = {"view": None} | _parts(message)
    if interaction.response.is_done():
        await interaction.edit_original_response(**parts)
    else:
        await interaction.response.edit_message(**parts)


async def _post(interaction: discord.Interaction, message: Message, *, ephemeral: bool) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(**_parts(message), ephemeral=ephemeral)
    else:
        await interaction.response.send_message(**_parts(message), ephemeral=ephemeral)


def _parts(message: Message) -> dict[str, Any]:
    parts = {"content": message.content, "allowed_mentions": discord.AllowedMentions.none()}
    return parts | {"view": _view(message)} if message.rows else parts


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(message.rows):
        for button in row:
            style = discord.ButtonStyle.primary if button.is_main else discord.ButtonStyle.secondary
            label = clip(button.label, _MAX_BUTTON_LABEL)
            view.add_item(
                discord.ui.Button(label=label, custom_id=button.custom_id, style=style, row=number)
            )
    # A press is read from its id alone, so the library need not keep the view.
    view.stop()
    return view
