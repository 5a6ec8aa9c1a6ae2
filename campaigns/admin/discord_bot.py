from django.contrib import admin

from campaigns.admin.base import Shown
from campaigns.admin.host_site import site
from campaigns.models import DiscordAccount, DiscordChannel, DiscordCode, DiscordPrompt


@admin.register(DiscordChannel, site=site)
class DiscordChannelAdmin(Shown):
    list_display = ["name", "campaign", "tied_at"]
    search_fields = ["name"]


@admin.register(DiscordAccount, site=site)
class DiscordAccountAdmin(Shown):
    list_display = ["name", "player", "tied_at"]
    list_filter = ["player__campaign"]
    search_fields = ["name", "player__name"]


@admin.register(DiscordCode, DiscordPrompt, site=site)
class DiscordWaitingAdmin(Shown):
    list_display = ["player", "expires_at"]
    list_filter = ["player__campaign"]
    search_fields = ["player__name"]
