"""What a change to some accounts comes to, in the numbers that the table knows.

An account is not always such a number: a skill's holds every check that it has ever had.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from campaigns import registry
from campaigns.ledger.books import Books
from campaigns.ledger.rows_after_undo import RowsAfterUndo
from campaigns.models import Account, Character, Owner, Trait
from campaigns.queries import secrecy
from campaigns.queries.characters import Rating
from rules import checks
from rules.words import figure, signed

Kind = Account.Kind
# The balance of one owner's account of some kind.
Balances = Callable[[str], int]
# Given an owner and its balances, says each of its numbers by name.
Reading = Callable[[Any, Balances], dict[str, str]]


@dataclass(frozen=True)
class UndoFigure:
    owner: str
    what: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.before} → {self.after} {self.what}".strip()


def figures(books: Books, shifts: Mapping[Account, int], rows: RowsAfterUndo) -> list[UndoFigure]:
    """`books` hold the balances before the shifts, and `rows` are as they will be after."""
    found: list[UndoFigure] = []
    read: dict[tuple[Owner, Reading], None] = {}
    hidden, readings = secrecy.hidden_accounts(shifts, books.actor), _readings()
    for account, shift in shifts.items():
        if reading := readings.get(account.kind):
            read[account.owner, reading] = None
        elif shift and account not in hidden:
            what = f"banked “{account.what}”" if account.option_id else account.what
            before, after = figure(account.balance), figure(account.balance + shift)
            found.append(UndoFigure(str(account.owner), what, before, after))
    for trait in Trait.objects.filter(pk__in=[each.pk for each in rows.edited(Trait)]):
        read[trait, _of_trait] = None
    for owner, reading in read:
        found += _compared(books, shifts, owner, rows.of(owner), reading)
    return found


def _compared(
    books: Books, shifts: Mapping[Account, int], owner: Owner, restored: Owner, reading: Reading
) -> Iterator[UndoFigure]:
    def now(kind: str) -> int:
        return books.account(owner, kind).balance

    before = reading(owner, now)
    after = reading(restored, lambda kind: now(kind) + shifts.get(books.account(owner, kind), 0))
    name = str(owner.character if isinstance(owner, Trait) else owner)
    # By place, since a rename changes the words. What is off the sheet has only its first.
    for (what, was), becomes in zip(before.items(), after.values(), strict=False):
        if was != becomes:
            yield UndoFigure(name, what, was, becomes)


def _of_trait(trait: Trait, balance: Balances) -> dict[str, str]:
    if trait.retired_at:
        return {trait.name: "off the sheet"}
    rating = Rating(trait, balance(Kind.CHECKS), balance(Kind.RANKS), balance(Kind.DAMAGE))
    showing = {f"checks on {trait}": f"{rating.showing} of {checks.PER_RANK}"}
    if not trait.is_weapon:
        return {trait.name: rating.shown, **showing}
    return {
        f"to hit with {trait}": rating.shown,
        f"damage with {trait}": signed(rating.damage_bonus),
        f"bonuses to choose for {trait}": figure(rating.choices_waiting),
        **showing,
    }


def _of_life(character: Character, balance: Balances) -> dict[str, str]:
    return {"": "dead" if balance(Kind.DEATHS) else "alive"}


def _readings() -> dict[str, Reading]:
    """For each kind of account that is no plain count."""
    theirs = (kind for system in registry.systems() for kind in system.accounts)
    return {
        **dict.fromkeys([Kind.CHECKS, Kind.RANKS, Kind.DAMAGE], _of_trait),
        Kind.DEATHS: _of_life,
        **{kind.name: kind.reading for kind in theirs if kind.reading},
    }
