"""`/tie`, the one command that a stranger can use."""

from django.core.cache import cache

from campaigns.actions import discord_ties
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.replies import ChatReply, Message, privately
from campaigns.discord.text import bold
from campaigns.models import DiscordCode
from rules.errors import Refusal

MAX_TRIES = 10


def tie(caller: Caller, *, code: str) -> ChatReply:
    _count_a_try(caller)
    found = discord_ties.find_code(code, caller.key)
    campaign = bold(found.player.campaign)
    if found.kind == DiscordCode.Kind.ACCOUNT:
        discord_ties.tie_account(found, caller.key, caller.user_id, caller.user_name)
        return privately(f"You are {bold(found.player)} in {campaign}. Try /points in its channel.")
    discord_ties.tie_channel(found, caller.key, caller.channel_id, caller.channel_name)
    welcome = (
        f"This channel is tied to {campaign}. To use it, get your own code from Boonkeeper's "
        "Settings, under Discord bot, and give it to /tie."
    )
    return ChatReply(Message(["Tied."]), None if found.used_with else Message([welcome]))


def _count_a_try(caller: Caller) -> None:
    tries = f"discord-tries:{caller.user_id}"
    cache.add(tries, 0, timeout=discord_ties.CODE_LASTS.total_seconds())
    if cache.incr(tries) > MAX_TRIES:
        raise Refusal(f"That is over {MAX_TRIES} codes in ten minutes. Try again later.")
