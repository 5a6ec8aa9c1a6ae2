"""How the bot is doing. It is kept on disk, since pages may be served by other processes."""

from dataclasses import dataclass
from enum import StrEnum

from django.conf import settings
from django.core.cache import caches


class Status(StrEnum):
    OFF = "off"
    NOT_INSTALLED = "not-installed"
    CONNECTING = "connecting"
    CONNECTED = "connected"
    BAD_TOKEN = "bad-token"
    TURNED_AWAY = "turned-away"


# What is so, and what the host can do about it.
_WORDS = {
    Status.OFF: ("Not in use. It starts when this server is given a bot's token.", ""),
    Status.NOT_INSTALLED: (
        "It has a token, but discord.py is not installed.",
        "Install Boonkeeper as `boonkeeper[discord]`, as the manual explains, and start it again.",
    ),
    Status.CONNECTING: (
        "Not connected to Discord. It keeps trying, at most five minutes apart.",
        "If this lasts, check that this computer can reach the internet.",
    ),
    Status.CONNECTED: ("Connected to Discord.", ""),
    Status.BAD_TOKEN: (
        "Discord refused its token, so it has stopped.",
        "Put a new token in `BOONKEEPER_DISCORD_TOKEN`, and start Boonkeeper again.",
    ),
    Status.TURNED_AWAY: (
        "Discord turned it away, so it has stopped.",
        "Upgrade Boonkeeper and discord.py, and start Boonkeeper again.",
    ),
}


@dataclass(frozen=True)
class State:
    """`detail` is the bot's name, or else what went wrong."""

    status: Status
    detail: str = ""
    application_id: int | None = None

    @property
    def words(self) -> str:
        words = _WORDS[self.status][0]
        if self.status == Status.CONNECTED:
            return f"{words} Its name there is {self.detail}."
        return f"{words} The last error was {self.detail}." if self.detail else words

    @property
    def remedy(self) -> str:
        return _WORDS[self.status][1]


def report(state: State) -> None:
    caches["discord"].set("state", (state.status.value, state.detail, state.application_id))


def current() -> State:
    if not settings.DISCORD_TOKEN:
        return State(Status.OFF)
    status, *rest = caches["discord"].get("state", [Status.CONNECTING])
    return State(Status(status), *rest)
