"""How long to wait before a new session. Discord resets a token that starts 1,000 in a day.

The attempts are kept on disk, so that a server which keeps restarting is held back too.
"""

from django.core.cache import caches

LONGEST_WAIT = 300
_FREE_ATTEMPTS = 3
_REMEMBERED_FOR = 3600


def seconds_to_wait(now: float) -> float:
    """It doubles with each attempt in the last hour."""
    recent = _recent(now)
    if len(recent) < _FREE_ATTEMPTS:
        return 0
    gap: int = min(2 ** (len(recent) - _FREE_ATTEMPTS + 1), LONGEST_WAIT)
    return max(0, recent[-1] + gap - now)


def note_attempt(now: float) -> None:
    caches["discord"].set("attempts", [*_recent(now), now])


def _recent(now: float) -> list[float]:
    attempts = caches["discord"].get("attempts", [])
    return [at for at in attempts if now - _REMEMBERED_FOR < at <= now]
