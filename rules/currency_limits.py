"""What makes a currency, an award reason or a spend option well formed, in a file or a form."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from itertools import count
from typing import TypeVar

from rules import economy_checks
from rules.currency import (
    MAX_AMOUNT,
    CurrencyRule,
    Effect,
    LineRule,
    OptionRule,
    Pricing,
    ReasonRule,
    Refill,
    check_amount,
)
from rules.dice import Dice
from rules.errors import BadInput, check_range
from rules.keys import BadKey, at, check_choice
from rules.moments import BUILT_IN_MOMENTS, MomentRule
from rules.names import MAX_NAME, note
from rules.systems import System

MAX_CURRENCIES = 20
MAX_REASONS = 40
MAX_OPTIONS = 60
MAX_MOMENTS = 20
MAX_DESCRIPTION = 2000
MAX_SLUG = 50
MAX_HEADING = 20
MAX_GAIN = 1000

RAISING = frozenset({Effect.RAISE_STAT, Effect.RAISE_SAVE, Effect.RAISE_SKILL, Effect.RAISE_AC})

Named = TypeVar("Named", CurrencyRule, ReasonRule, OptionRule, MomentRule)


def check_currencies(currencies: Sequence[CurrencyRule]) -> None:
    _check_each(currencies, check_currency, most=MAX_CURRENCIES)


def check_moments(moments: Sequence[MomentRule]) -> None:
    _check_each(moments, check_moment, most=MAX_MOMENTS)


def check_moment(moment: MomentRule) -> None:
    _check_names(moment)
    if moment.slug in BUILT_IN_MOMENTS:
        raise BadKey("slug", f"Every campaign already has {BUILT_IN_MOMENTS[moment.slug]}.")
    with at("hour"):
        check_range("The hour", moment.hour, 0, 23)


def check_line(rule: LineRule) -> None:
    if isinstance(rule, CurrencyRule):
        check_currency(rule)
    elif isinstance(rule, ReasonRule):
        check_reason(rule)
    else:
        check_option(rule)


def check_currency(currency: CurrencyRule) -> None:
    _check_names(currency)
    if currency.system:
        with at("system"):
            check_choice(currency.system, System.known())
    if currency.cap is not None:
        _check_positive("cap", "The cap", currency.cap)
    _check_refill(currency)
    _check_description(currency)
    _check_text("own_name", currency.own_name, most=MAX_NAME)
    economy_checks.check_holder(currency)
    economy_checks.check_start(currency)
    economy_checks.check_steps(currency)
    economy_checks.check_look(currency)
    economy_checks.check_levels(currency)
    with at("reasons"):
        _check_each(currency.reasons, check_reason, most=MAX_REASONS)
    with at("options"):
        _check_each(currency.options, check_option, most=MAX_OPTIONS)


def check_reason(reason: ReasonRule) -> None:
    _check_names(reason)
    _check_text("heading", reason.heading, most=MAX_HEADING)
    with at("low"):
        check_amount(reason.low, "The lowest award")
    with at("high"):
        check_amount(reason.high, "The highest award")
    if reason.high < reason.low:
        raise BadKey("high", "The highest award cannot be below the lowest.")
    if reason.low < 0 < reason.high:
        raise BadKey("high", "A reason is either an award or a penalty, so it cannot span 0.")
    if reason.repeatable and reason.low != reason.high:
        raise BadKey("repeatable", "Only a fixed amount can be given several times over.")
    _check_description(reason)
    _check_text("limit_group", reason.limit_group, most=MAX_NAME)
    economy_checks.check_starter(reason)
    economy_checks.check_limit(reason)


def check_option(option: OptionRule) -> None:
    _check_names(option)
    _check_positive("price", "The price", option.price, least=0 if option.payouts else 1)
    _check_description(option)
    _check_text("limit_group", option.limit_group, most=MAX_NAME)
    economy_checks.check_payouts(option)
    economy_checks.check_limit(option)
    if option.max_price is not None:
        if option.pricing != Pricing.RANGE:
            raise BadKey("max_price", "Only a ranged price has a highest price.")
        _check_positive("max_price", "The highest price", option.max_price, least=option.price)
    with at("gain"):
        if option.effect in RAISING:
            parse_gain(option.gain)
        elif option.gain:
            raise BadInput("Only an option that raises a stat, save, skill or AC has a gain.")


def parse_gain(gain: str) -> int | Dice:
    """How much an option raises a trait: a fixed number, or dice to roll."""
    if "d" in gain.lower():
        dice = Dice.parse(gain)
        if dice.count + dice.modifier < 1:
            raise BadInput(f"{dice} can come to less than 1, which would be no gain.")
        return dice
    if not re.fullmatch(r"\+?\d{1,4}", gain) or not 1 <= int(gain) <= MAX_GAIN:
        raise BadInput(f"The gain must be a number from 1 to {MAX_GAIN:,}, or dice such as 1d6.")
    return int(gain)


def slug_for(name: str, taken: Collection[str] = ()) -> str:
    """A lasting name for files and the API, made from the first name that people gave it."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", letters))[: MAX_SLUG - 4].rstrip("-") or "own"
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if slug not in taken)


def _check_refill(currency: CurrencyRule) -> None:
    if currency.refill != Refill.NONE:
        _check_positive("refill_amount", "The refill", currency.refill_amount)
        if currency.cap is not None and currency.refill_amount > currency.cap:
            raise BadKey("refill_amount", f"The refill cannot exceed the cap of {currency.cap:,}.")
    elif currency.refill_amount:
        raise BadKey("refill", "Say whether the refill sets the balance or adds to it.")


def _check_each(rules: Sequence[Named], check: Callable[[Named], None], *, most: int) -> None:
    if len(rules) > most:
        raise BadInput(f"There are {len(rules):,}, and the limit is {most}.")
    for index, rule in enumerate(rules):
        with at(f"[{index + 1}]"):
            check(rule)
            if any(rule.slug == earlier.slug for earlier in rules[:index]):
                raise BadKey("slug", f"{rule.slug} is used twice.")


def _check_names(rule: Named) -> None:
    if not rule.name.strip():
        raise BadKey("name", "The name cannot be empty.")
    _check_text("name", rule.name, most=MAX_NAME)
    if len(rule.slug) > MAX_SLUG or not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", rule.slug):
        raise BadKey(
            "slug", f"Use 1 to {MAX_SLUG} small letters, digits and hyphens, as in hero-points."
        )


def _check_description(rule: LineRule) -> None:
    with at("description"):
        note(rule.description, "The description", MAX_DESCRIPTION)


def _check_text(key: str, text: str, *, most: int) -> None:
    if len(text) > most:
        raise BadKey(key, f"The {key} has {len(text):,} characters, and the limit is {most}.")
    if any(unicodedata.category(letter) in {"Cc", "Cs"} for letter in text):
        raise BadKey(key, f"The {key} must be plain text on one line.")


def _check_positive(key: str, what: str, number: int, *, least: int = 1) -> None:
    with at(key):
        check_range(what, number, least, MAX_AMOUNT)
