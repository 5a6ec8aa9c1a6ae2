"""Carrying out a moment's steps on purses. Marks, the clock and sessions all come through here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import Account, AnyHolder, Currency
from campaigns.queries import moments
from campaigns.queries.holders import Present
from rules.currency import CurrencyRule, lost_on_earning
from rules.dice import Roll
from rules.errors import BadInput
from rules.moments import Step
from rules.words import change_of, listed, moved

# What real dice showed, under the names that `queries.moments.dice_at` gives their steps.
Faces = Mapping[str, str]
# Given a step, the balance, its amount for one player, and the number of players.
Shift = Callable[[Step, int, int, int], int]


@dataclass(frozen=True)
class StepMove:
    amount: int
    label: str = ""
    is_lost: bool = False


@dataclass(frozen=True)
class StepOutcome:
    """What a moment does to one purse."""

    holder: AnyHolder
    currency: Currency
    purse: Account
    held: int
    moves: list[StepMove]
    by_chance: bool

    @property
    def after(self) -> int:
        return self.held + sum(move.amount for move in self.moves)

    @property
    def lost(self) -> int:
        return -sum(move.amount for move in self.moves if move.is_lost)

    @property
    def shift(self) -> int:
        """Before the cap took any."""
        return self.after + self.lost - self.held

    @property
    def summary(self) -> str:
        if self.lost:
            return f"{change_of(self.shift, self.currency)}, {self.lost:,} lost to the cap"
        return f"{moved(self.held, self.after)} {self.currency}"

    def enter_in(self, draft: Draft) -> None:
        for move in self.moves:
            draft.force(self.purse, move.amount, move.label)
        draft.event.by_chance |= self.by_chance


class Occurrence:
    """One passing of a moment. Each step's dice are rolled once, for all its holders."""

    def __init__(
        self,
        books: Books,
        moment: str,
        currencies: Iterable[Currency],
        dice: Faces | None = None,
        random: Random | None = None,
    ) -> None:
        self.books, self.moment = books, moment
        self._rules = {each: rule for each in currencies if (rule := each.rule).steps_at(moment)}
        self.currencies = list(self._rules)
        rolled, shown = moments.dice_at(moment, self.currencies), dice or {}
        if unknown := shown.keys() - rolled.keys():
            raise BadInput(f"No dice are rolled for “{min(unknown)[:60]}” at this moment.")
        self._rolls: dict[Currency, list[Roll]] = {each: [] for each in self.currencies}
        for name, (currency, step) in rolled.items():
            if roll := step.roll(random or books.ask.random, shown.get(name, "")):
                self._rolls[currency].append(roll)

    def purses_of(self, present: Present) -> list[tuple[AnyHolder, Currency]]:
        purses = [(holder, each) for each in self.currencies for holder in present.holders_of(each)]
        self.books.load(holder for holder, _ in purses)
        return purses

    def steps(self, currency: Currency) -> list[Step]:
        return self._rules[currency].steps_at(self.moment)

    def rolls(self, currency: Currency) -> str:
        return listed(map(_shown, self._rolls[currency]))

    def outcome(
        self, holder: AnyHolder, currency: Currency, players: int, shift: Shift = Step.shift_for
    ) -> StepOutcome:
        """`shift` says how far each step moves the balance, where that is not as usual."""
        purse, rolls = self.books.purse(holder, currency), iter(self._rolls[currency])
        own = self._own.get((currency.pk, holder.pk))
        moves: list[StepMove] = []
        by_chance = False
        for step in self.steps(currency):
            roll = next(rolls) if step.dice else None
            roll = None if step.own and own is not None else roll
            held = purse.balance + sum(move.amount for move in moves)
            if amount := shift(step, held, step.size(roll=roll, own=own), players):
                moves += _capped(self._rules[currency], held, amount, roll)
                by_chance |= roll is not None and roll.by_app
        return StepOutcome(holder, currency, purse, purse.balance, moves, by_chance)

    @cached_property
    def _own(self) -> moments.OwnAmounts:
        return moments.own_amounts(c for c in self.currencies if any(s.own for s in self.steps(c)))


def _capped(rule: CurrencyRule, held: int, amount: int, roll: Roll | None) -> Iterator[StepMove]:
    yield StepMove(amount, _shown(roll) if roll else "")
    if lost := lost_on_earning(rule, held=held, earned=amount):
        yield StepMove(-lost, f"Lost to the cap of {rule.cap}", is_lost=True)


def _shown(roll: Roll) -> str:
    return f"{roll.dice} showed {roll.total:,}"
