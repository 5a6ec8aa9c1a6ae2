"""The host's admin site. It reads anything, and writes only through actions."""

from campaigns.admin import cards, currencies, history, install, people, play
from campaigns.admin.host_site import site

__all__ = ["cards", "currencies", "history", "install", "people", "play", "site"]
