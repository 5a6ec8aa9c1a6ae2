"""A limit on one seat's writes, far above play, so that a runaway script cannot fill the disk."""

from time import time

from django.core.cache import cache

from campaigns.models import Player
from rules.errors import Refusal

WRITES_A_MINUTE = 1200


class TooFast(Refusal):
    def __init__(self) -> None:
        super().__init__(f"That is over {WRITES_A_MINUTE:,} actions in a minute. Wait a moment.")


def check(player: Player) -> None:
    """Each server process counts for itself."""
    minute = f"pace:{player.pk}:{int(time() // 60)}"
    cache.add(minute, 0, timeout=120)
    if cache.incr(minute) > WRITES_A_MINUTE:
        raise TooFast
