"""Reads what a GM pastes from Discord. No refusal repeats it, since it may be a secret.

Only the webhook's id and token are kept. So nothing that is pasted decides where a post goes.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs

from rules.errors import BadInput

MAX_LENGTH = 500

_ORIGIN = r"(?i:https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com)"
_ID = r"[1-9]\d{14,19}"
_WEBHOOK = re.compile(
    rf"{_ORIGIN}/api(?:/v\d\d?)?/webhooks/(?P<secret>{_ID}/[\w-]{{20,200}})/?"
    r"(?:\?(?P<query>[\w=&]*))?",
    re.ASCII,
)
_THREAD = re.compile(rf"(?:{_ORIGIN}/channels/{_ID}/)?(?P<thread>{_ID})(?:/{_ID})?", re.ASCII)
_WHERE = "In Discord, open the channel's settings, then Integrations, Webhooks, Copy Webhook URL."


@dataclass(frozen=True)
class Address:
    secret: str = field(repr=False)
    thread: str


def read_address(pasted: str) -> Address:
    pasted = pasted.strip()
    if not (found := _WEBHOOK.fullmatch(pasted)):
        raise BadInput(f"{_fault_in(pasted)} {_WHERE}")
    threads = parse_qs(found["query"] or "").get("thread_id", [""])
    return Address(found["secret"], read_thread(threads[0]))


def read_thread(pasted: str) -> str:
    """A thread's id, from that or a link. Blank stands for the channel itself."""
    if not (pasted := pasted.strip()):
        return ""
    if not (found := _THREAD.fullmatch(pasted)):
        raise BadInput("That is not a thread. In Discord, right-click the thread, and Copy Link.")
    return found["thread"]


def _fault_in(pasted: str) -> str:
    if not re.match(f"{_ORIGIN}/", pasted, re.ASCII):
        return "A webhook's address starts with https://discord.com/."
    if "/webhooks/" not in pasted:
        return "That is a link to Discord, but not a webhook's address."
    return "That address is cut short, or has something added."
