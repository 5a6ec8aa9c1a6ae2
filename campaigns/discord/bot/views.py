"""The page where a player or a GM gets a code, and ends a tie."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.actions import access, discord_ties
from campaigns.discord.bot import state
from campaigns.models import DiscordAccount, DiscordCode
from campaigns.views.page import Page, seated


@seated
def ties(page: Page) -> HttpResponse:
    return _show(page)


@seated
def account_code(page: Page) -> HttpResponse:
    return _with_code(page, DiscordCode.Kind.ACCOUNT)


@seated
def channel_code(page: Page) -> HttpResponse:
    access.gm(page.ask)
    return _with_code(page, DiscordCode.Kind.CHANNEL)


@seated
def untie_account(page: Page) -> HttpResponse:
    if page.data is not None:
        discord_ties.untie_account(page.player)
        messages.success(page.request, "No Discord account acts for you now.")
    return redirect(page.url("discord-bot"))


@seated
def untie_channel(page: Page, channel: UUID) -> HttpResponse:
    access.gm(page.ask)
    if page.data is not None:
        # A request that is sent twice finds no row.
        for tied in page.campaign.discord_channels.filter(pk=channel):
            discord_ties.untie_channel(page.ask, tied)
        messages.success(page.request, "The bot no longer answers in that channel.")
    return redirect(page.url("discord-bot"))


def _with_code(page: Page, kind: DiscordCode.Kind) -> HttpResponse:
    if page.data is None:
        return redirect(page.url("discord-bot"))
    return _show(page, code=discord_ties.make_code(page.player, kind), code_kind=kind)


def _show(page: Page, **context: Any) -> HttpResponse:
    accounts = DiscordAccount.objects.live().filter(player__campaign=page.campaign)
    return page.render(
        "discord/bot.html",
        bot=state.current(),
        account=accounts.filter(player=page.player).first(),
        accounts=accounts.select_related("player"),
        channels=page.campaign.discord_channels.all(),
        **context,
    )
