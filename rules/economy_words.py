"""Steps, payouts and limits as sentences. They name other lines by slug, which `Names` reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from rules.currency import CurrencyRule, LimitFor, OptionRule, PaidTo, Payout, ReasonRule
from rules.moments import BUILT_IN_MOMENTS, Does, Every, MomentRule, Step
from rules.words import amount_of, figure

DOES = {
    Does.SET: "set to",
    Does.RAISE: "raise by",
    Does.LOWER: "lower by",
    Does.TOP_UP: "top up to",
    Does.TRIM: "trim to",
}
PAID_TO = {
    PaidTo.BUYER: "the buyer",
    PaidTo.OTHER: "someone else they choose",
    PaidTo.EVERYONE: "everyone present",
    PaidTo.PARTY: "the party",
    PaidTo.GM: "the GM",
}
LIMIT_FOR = {LimitFor.EACH: "each of you", LimitFor.TABLE: "the whole table"}


@dataclass(frozen=True)
class Names:
    """By slug. What is paid in a `secret` currency is not told."""

    currencies: Mapping[str, str] = field(default_factory=dict)
    moments: Mapping[str, str] = field(default_factory=dict)
    reasons: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)
    secret: frozenset[str] = frozenset()

    @classmethod
    def of(cls, currencies: Iterable[CurrencyRule], moments: Iterable[MomentRule]) -> Self:
        currencies = list(currencies)
        secret = frozenset(each.slug for each in currencies if each.secret)
        return cls(_by_slug(currencies), _by_slug(moments), secret=secret)

    def within(self, currency: CurrencyRule) -> Self:
        return replace(self, reasons=_by_slug(currency.reasons), options=_by_slug(currency.options))

    def unveiled(self) -> Self:
        return replace(self, secret=frozenset())

    def currency(self, slug: str) -> str:
        return self.currencies.get(slug, slug)

    def moment(self, slug: str) -> str:
        return BUILT_IN_MOMENTS.get(slug) or f"“{self.moments.get(slug, slug)}”"


NO_NAMES = Names()


def step(rule: Step, names: Names, own_name: str = "") -> str:
    amount = figure(rule.amount) if isinstance(rule.amount, int) else rule.amount
    if rule.own:
        amount = f"their own {own_name or 'amount'} (usually {amount})"
    each = " for each player" if rule.per_player else ""
    return f"At {names.moment(rule.at)}, {DOES[rule.does]} {amount}{each}"


def payout(rule: Payout, names: Names) -> str:
    if rule.currency in names.secret:
        return "something secret to the GM"
    currency = names.currency(rule.currency)
    paid = amount_of(rule.amount, currency) if rule.amount else f"as much {currency}"
    return f"{paid} to {PAID_TO[rule.to]}"


def limit(line: ReasonRule | OptionRule, names: Names) -> str:
    times = {1: "Once", 2: "Twice"}.get(line.limit, f"{line.limit:,} times")
    is_nightly = line.limit_per in BUILT_IN_MOMENTS
    span = "a session" if is_nightly else f"until the next {names.moment(line.limit_per)}"
    group = f", counting all of “{line.limit_group}”" if line.limit_group else ""
    return f"{times} {span} for {LIMIT_FOR[line.limit_for]}{group}"


def moment(rule: MomentRule) -> str:
    if rule.every == Every.TAP:
        return "When the GM marks it"
    day = "day" if rule.every == Every.DAY else rule.weekday.capitalize()
    return f"Every {day} at {rule.hour:02}:00"


def _by_slug(
    rules: Iterable[CurrencyRule | ReasonRule | OptionRule | MomentRule],
) -> dict[str, str]:
    return {rule.slug: rule.name for rule in rules}
