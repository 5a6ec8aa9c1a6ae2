"""One request to Discord, and what its answer means.

The request's address is the secret, and httpx puts it in its errors. So none leaves this module.
"""

from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from django.conf import settings

from campaigns import __version__
from campaigns.models import Webhook

if TYPE_CHECKING:
    from httpx import Response

Trouble = Webhook.Trouble

TIMEOUT_SECONDS = 10.0
LONGEST_PAUSE = timedelta(days=1)

_DISCORD = "https://discord.com"
_NO_LINK_PREVIEWS = 1 << 2
_BY_CODE = {
    10003: Trouble.WRONG_THREAD,
    10015: Trouble.GONE,
    50027: Trouble.WRONG_TOKEN,
    50083: Trouble.WRONG_THREAD,  # Archived.
    160005: Trouble.WRONG_THREAD,  # Locked.
    220001: Trouble.NEEDS_THREAD,
}
_BY_STATUS: dict[int, Trouble] = {
    HTTPStatus.UNAUTHORIZED: Trouble.WRONG_TOKEN,
    HTTPStatus.FORBIDDEN: Trouble.FORBIDDEN,
    HTTPStatus.NOT_FOUND: Trouble.GONE,
    HTTPStatus.GATEWAY_TIMEOUT: Trouble.NO_ANSWER,
}


@dataclass(frozen=True)
class Delivery:
    trouble: Trouble | None = None
    # How long Discord wants to be left alone, by this webhook or by the whole server.
    pause: timedelta = timedelta(0)
    is_for_all: bool = False


def send(webhook: Webhook, content: str) -> Delivery:
    import httpx  # It takes 4 MB, which most servers never need.

    thread = {"thread_id": webhook.thread} if webhook.thread else {}
    try:
        response = httpx.post(
            f"{settings.DISCORD_URL or _DISCORD}/api/v10/webhooks/{webhook.secret}",
            # Without `wait`, Discord says yes before it knows.
            params={"wait": "true", **thread},
            json={
                "content": content,
                "allowed_mentions": {"parse": []},
                "flags": _NO_LINK_PREVIEWS,
            },
            headers={"User-Agent": f"DiscordBot (Boonkeeper, {__version__})"},
            timeout=TIMEOUT_SECONDS,
            follow_redirects=False,
        )
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.UnsupportedProtocol):
        return Delivery(Trouble.UNREACHABLE)
    except httpx.HTTPError:
        return Delivery(Trouble.NO_ANSWER)
    return _outcome_of(response)


def _outcome_of(response: "Response") -> Delivery:
    headers, body = response.headers, _body_of(response)
    if response.is_success:
        is_spent = headers.get("X-RateLimit-Remaining") == "0"
        return Delivery(pause=_pause(headers.get("X-RateLimit-Reset-After") if is_spent else 0))
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        seconds = body.get("retry_after", headers.get("Retry-After"))
        return Delivery(Trouble.TOO_FAST, _pause(seconds), is_for_all=body.get("global") is True)
    otherwise = Trouble.REJECTED if response.is_client_error else Trouble.UNREACHABLE
    by_status = _BY_STATUS.get(response.status_code, otherwise)
    return Delivery(_BY_CODE.get(body.get("code", 0), by_status))


def _body_of(response: "Response") -> dict[str, Any]:
    """Discord's outer servers answer in HTML."""
    try:
        return dict(response.json())
    except (TypeError, ValueError):
        return {}


def _pause(seconds: Any) -> timedelta:
    try:
        return min(timedelta(seconds=float(seconds)), LONGEST_PAUSE)
    except (OverflowError, TypeError, ValueError):
        return timedelta(minutes=1)
