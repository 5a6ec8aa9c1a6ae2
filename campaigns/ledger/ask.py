from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random, SystemRandom
from typing import Self
from uuid import uuid4

from campaigns.models import Campaign, Player

MAX_KEY = 100

_needs_seat = ContextVar("needs_seat", default=False)


class Seatless(RuntimeError):
    """A fault in our code, so it is no `Refusal`."""


@contextmanager
def seat_required() -> Iterator[None]:
    """An ask with no player has every right. That suits a script, and never a page or API call."""
    token = _needs_seat.set(True)
    try:
        yield
    finally:
        _needs_seat.reset(token)


@dataclass(frozen=True, kw_only=True)
class Ask:
    """Who asks for an action, under which key, what they were shown, and what they said yes to."""

    campaign: Campaign
    player: Player | None = None
    outsider: str = ""
    key: str = field(default_factory=lambda: uuid4().hex)
    confirmed: frozenset[str] = frozenset()
    # By name. It is no argument of the action, so it is not part of the request's fingerprint.
    shown: Mapping[str, object] = field(default_factory=dict, hash=False)
    at: datetime | None = None
    random: Random = field(default_factory=SystemRandom)

    def __post_init__(self) -> None:
        if self.player is None and _needs_seat.get():
            raise Seatless("A page or API call must act as a player: use Ask.by(player).")

    @classmethod
    def by(cls, player: Player) -> Self:
        return cls(campaign=player.campaign, player=player)

    @classmethod
    def by_host(cls, campaign: Campaign) -> Self:
        return cls(campaign=campaign, outsider="The host")

    @classmethod
    def by_command(cls, campaign: Campaign) -> Self:
        return cls(campaign=campaign, outsider="A command")

    @classmethod
    def by_clock(cls, campaign: Campaign, now: datetime) -> Self:
        return cls(campaign=campaign, outsider="The clock", at=now)

    def confirming(self, *answers: str) -> Self:
        return replace(self, confirmed=self.confirmed | set(answers))

    def showing(self, values: Mapping[str, object]) -> Self:
        return replace(self, shown={**self.shown, **values})

    def has_confirmed(self, token: str) -> bool:
        return is_among(token, self.confirmed)

    @property
    def is_gm(self) -> bool:
        return self.player is None or self.player.is_gm


def is_among(token: str, confirmed: Collection[str]) -> bool:
    """A script may confirm a bare code, without the part that pins the wording."""
    return token in confirmed or token.partition(":")[0] in confirmed
