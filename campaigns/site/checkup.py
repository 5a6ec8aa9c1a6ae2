"""What the host's Server page says about this install.

To report on one more part, write a function from the request to a `Finding`, and list it in
`CHECKS`. The page itself adds what only a browser can find out, in `static/js/server.js`.
"""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince

from campaigns.discord.bot import state as bot_state
from campaigns.site import addresses, database, faults
from campaigns.site.backups import taking

LEAST_FREE_BYTES = 500 * 2**20
DAILY_BACKUP_IS_LATE = timedelta(days=2)
OWN_BACKUP_IS_LATE = timedelta(days=14)

_PROXY_HEADERS = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host")


@dataclass(frozen=True)
class Finding:
    """One with a remedy is a fault. In the remedy, backticks mark what is to be typed."""

    subject: str
    state: str
    remedy: str = ""


def own_origin(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def players_address(request: HttpRequest) -> Finding:
    subject, url = "Players' address", addresses.for_players(request)
    if not addresses.reaches_other_devices(url):
        return Finding(
            subject,
            f"Links lead to {url}, which opens on this computer only.",
            "For phones on the same Wi-Fi, start Boonkeeper again with `--lan`. For play over the "
            "internet, give your public address to `--url`, or put it in `BOONKEEPER_URL`.",
        )
    if url.startswith("https://"):
        return Finding(subject, f"Links lead to {url}.")
    return Finding(subject, f"Links lead to {url}. That is plain HTTP, for a network you trust.")


def scheme(request: HttpRequest) -> Finding:
    subject = "HTTPS"
    if request.is_secure() and not settings.PUBLIC_URL.startswith("https://"):
        return Finding(
            subject,
            "You came by HTTPS, but Boonkeeper was not told to insist on it.",
            f"Start it again with `--url {own_origin(request)}`, or put that in `BOONKEEPER_URL`.",
        )
    if request.is_secure():
        return Finding(subject, "This page came by HTTPS, and sign-ins are sent no other way.")
    if _is_proxied(request):
        return Finding(
            subject,
            "This page came through a proxy, and seems to be plain HTTP.",
            "Have the proxy serve HTTPS and send `X-Forwarded-Proto`. Then start Boonkeeper again "
            "with `--url` and the https address.",
        )
    return Finding(subject, "Not in use, and not needed on your own Wi-Fi.")


def proxy(request: HttpRequest) -> Finding:
    subject = "Proxy"
    if not _is_proxied(request):
        return Finding(subject, "This page came with no sign of one.")
    public, host = urlsplit(settings.PUBLIC_URL).netloc, request.get_host()
    if public and host != public:
        return Finding(
            subject,
            f"It asked for {host}, and not for {public}.",
            "Have it pass on the `Host` header as the browser sent it.",
        )
    visitor, forwarded = request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For")
    if not forwarded:
        return Finding(
            subject,
            "It does not say who is visiting, so everyone seems to be at one address.",
            "Have it send the `X-Forwarded-For` header.",
        )
    # uvicorn puts the forwarded address in the proxy's place, if it trusts the proxy.
    if visitor not in forwarded:
        return Finding(
            subject,
            f"The one at {visitor} is not trusted, so everyone seems to be at its address.",
            f"If it is yours, add {visitor} to `FORWARDED_ALLOW_IPS` and start Boonkeeper again.",
        )
    return Finding(subject, f"It passes on the right headers. You are visiting from {visitor}.")


def saving(request: HttpRequest) -> Finding:
    subject = "Database"
    if database.is_writable():
        return Finding(subject, f"{connection.display_name} is answering, and can save.")
    return Finding(subject, "It is read-only, so nobody can save.", faults.how_to_allow_writing())


def disk_space(request: HttpRequest) -> Finding:
    free = shutil.disk_usage(settings.DATA_DIR).free
    state = f"{filesizeformat(free)} is free for {settings.DATA_DIR}."
    if connection.vendor == "postgresql":
        state += " PostgreSQL may be on another disk."
    remedy = "Free some space there. Once the disk is full, nothing more can be saved."
    return Finding("Disk space", state, remedy if free < LEAST_FREE_BYTES else "")


def backups(request: HttpRequest) -> Finding:
    subject, automatic, own = "Backups", taking.last_automatic(), taking.last_by_hand()
    yours = f"You last took one {_ago(own)}." if own else "You have not taken one yourself."
    if settings.THROWAWAY:
        return Finding(subject, "A demo makes none.")
    if connection.vendor == "postgresql":
        remedy = "Download one now, and schedule the `backup` command."
        state = f"None is made daily on PostgreSQL. {yours}"
        return Finding(subject, state, remedy if _is_late(own, OWN_BACKUP_IS_LATE) else "")
    made = f"The last was made {_ago(automatic)}." if automatic else "None has been made yet."
    remedy = (
        f"Download one now. One should be made each day in {taking.folder()}, "
        "and the server's log says why it was not."
    )
    is_late = _is_late(automatic, DAILY_BACKUP_IS_LATE)
    return Finding(subject, f"{made} {yours}", remedy if is_late else "")


def discord_bot(request: HttpRequest) -> Finding:
    bot = bot_state.current()
    return Finding("Discord bot", bot.words, bot.remedy)


CHECKS: tuple[Callable[[HttpRequest], Finding], ...] = (
    players_address,
    scheme,
    proxy,
    saving,
    disk_space,
    backups,
    discord_bot,
)


def findings(request: HttpRequest) -> list[Finding]:
    """Faults first."""
    return sorted((check(request) for check in CHECKS), key=lambda found: not found.remedy)


def _is_proxied(request: HttpRequest) -> bool:
    return any(name in request.headers for name in _PROXY_HEADERS)


def _is_late(last: datetime | None, allowed: timedelta) -> bool:
    return last is None or timezone.now() - last > allowed


def _ago(moment: datetime) -> str:
    is_fresh = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_fresh else f"{timesince(moment, depth=1)} ago"
