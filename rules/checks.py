"""Checks: a natural 20 earns one, and every ten convert."""

from enum import StrEnum
from typing import NamedTuple

from rules.errors import Refusal, check_range

PER_RANK = 10
MAX_BATCH = 999


class WeaponBonus(StrEnum):
    HIT = "hit"
    DAMAGE = "damage"

    @property
    def label(self) -> str:
        return f"+1 {self}"


class Progress(NamedTuple):
    ranks: int
    showing: int


class NoChoiceWaiting(Refusal):
    code = "no_choice_waiting"

    def __init__(self, *, more: int) -> None:
        super().__init__(f"No bonus is waiting for this weapon. Checks to the next one: {more}.")


def progress(checks: int) -> Progress:
    """What a trait's lifetime checks come to: the ranks gained and the boxes still ticked."""
    return Progress(*divmod(checks, PER_RANK))


def ranks_gained(*, held: int, added: int) -> int:
    return progress(held + added).ranks - progress(held).ranks


def check_choice(checks: int) -> None:
    """`checks` are those that a weapon has not yet traded for a bonus."""
    if checks < PER_RANK:
        raise NoChoiceWaiting(more=PER_RANK - checks)


def check_batch(checks: int) -> None:
    check_range("The number of checks", checks, 1, MAX_BATCH)
