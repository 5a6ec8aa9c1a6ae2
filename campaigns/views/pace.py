"""A limit on one seat's writes and API calls, far above play, to stop a runaway script."""

from time import time

from django.core.cache import cache

from campaigns.models import Player
from rules.errors import Refusal

A_MINUTE = 1200


class TooFast(Refusal):
    code = "too_fast"

    def __init__(self) -> None:
        super().__init__(f"That is over {A_MINUTE:,} requests in a minute. Wait a moment.")


def check(player: Player) -> None:
    """Each server process counts for itself."""
    minute = f"pace:{player.pk}:{int(time() // 60)}"
    cache.add(minute, 0, timeout=120)
    if cache.incr(minute) > A_MINUTE:
        raise TooFast
