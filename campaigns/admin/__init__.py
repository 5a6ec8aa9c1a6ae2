"""The host's admin site. It reads anything, and writes only through actions."""

from campaigns.admin import (
    currencies,
    discord_bot,
    discord_feed,
    history,
    install,
    people,
    plans,
    play,
)
from campaigns.admin.host_site import site

__all__ = [
    "currencies",
    "discord_bot",
    "discord_feed",
    "history",
    "install",
    "people",
    "plans",
    "play",
    "site",
]
