"""A currency's switches in the table's words, for Settings, history and the Rules page."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any

from rules import economy_words, keys
from rules.currency import (
    EFFECT_WORDS,
    YEARLY_DAYS,
    AwardedAt,
    CapAt,
    CurrencyRule,
    Effect,
    HeldBy,
    LineRule,
    OptionRule,
    Payout,
    Pricing,
    Rarity,
    ReasonRule,
    Refill,
    StartedBy,
)
from rules.economy_words import NO_NAMES, Names
from rules.looks import Drawn, Icon, Tint
from rules.moments import Step
from rules.words import figure, listed, signed

LABELS = {
    "name": "Name",
    "system": "System",
    "held_by": "Held by",
    "awarded_at": "Awarded",
    "cap": "Most that can be held",
    "cap_at": "The cap applies",
    "refill": "As a session starts",
    "refill_amount": "Refill amount",
    "lapses": "What is left is lost as a session ends",
    "pyramid": "Pyramid limit",
    "assistance": "Players may assist each other",
    "gifts": "Players may give points away",
    "heading": "Short name on the award sheet",
    "low": "Points",
    "high": "Up to",
    "routine": "Starts ticked",
    "repeatable": "Can be given several times at once",
    "rarity": "Warn",
    "price": "Price",
    "pricing": "Kind of price",
    "max_price": "Highest price",
    "effect": "What it buys",
    "gain": "Gain",
    "approval": "Needs the GM's yes",
    "retired": "Retired",
    "description": "Description",
    "secret": "Secret from the players",
    "start": "Starts with",
    "start_per_player": "For each player",
    "steps": "At moments",
    "own_name": "Name of a holder's own amount",
    "divides_into": "Divides into",
    "colour": "Colour",
    "icon": "Icon",
    "drawn": "Drawn as",
    "levels": "Levels begin at",
    "level_step": "A level for every",
    "usual_award": "Usual award",
    "usual_spend": "Usual spend",
    "started_by": "Who starts it",
    "refusal_price": "Refusing costs",
    "limit": "At most",
    "limit_per": "Until",
    "limit_for": "Counted for",
    "limit_group": "Shares its limit with",
    "quoted": "The GM quotes the price",
    "payouts": "It also pays",
}

CHOICES: dict[str, dict[StrEnum, str]] = {
    "held_by": {
        HeldBy.PLAYER: "Each player",
        HeldBy.CHARACTER: "Each character",
        HeldBy.PARTY: "The party",
        HeldBy.GM: "The GM",
    },
    "awarded_at": {AwardedAt.SESSION: "At sessions", AwardedAt.STORY: "When a story ends"},
    "cap_at": {CapAt.EARNING: "On earning", CapAt.SESSION_END: "As a session ends"},
    "refill": {Refill.NONE: "No refill", Refill.SET: "Set to", Refill.ADD: "Add"},
    "rarity": {
        Rarity.ANY: "Never",
        Rarity.ONE_PLAYER: "Of a second player in a night",
        Rarity.YEARLY: f"Of a second within {YEARLY_DAYS} days",
    },
    "pricing": {Pricing.FIXED: "Fixed", Pricing.RANGE: "Buyer chooses", Pricing.ALL: "All I have"},
    "effect": EFFECT_WORDS,
    "started_by": {
        StartedBy.GM: "The GM gives it",
        StartedBy.CLAIM: "A player claims it",
        StartedBy.REQUEST: "A player claims it, with the GM's yes",
        StartedBy.BARGAIN: "The GM offers it as a bargain",
        StartedBy.VOTE: "The table votes",
    },
    "limit_for": dict(economy_words.LIMIT_FOR.items()),
    "drawn": {
        Drawn.NUMBER: "A number",
        Drawn.BIG_NUMBER: "A big number",
        Drawn.TOKENS: "Tokens",
        Drawn.TRACK: "A track",
    },
    "colour": {tint: tint.capitalize() for tint in Tint},
    "icon": {icon: icon.name.replace("_", " ").capitalize() for icon in Icon},
}

_LASTING = (Effect.NIGHT, Effect.TABLE_NIGHT, Effect.BANKED, Effect.BANKED_20)

_AS_GOOD_AS_ANY = 1_000_000


def change(key: str, before: object, after: object, names: Names = NO_NAMES) -> str:
    if key == "description":
        return f"Description {'rewritten' if before and after else 'added' if after else 'removed'}"
    return f"{LABELS[key]}: {setting(key, before, names)} → {setting(key, after, names)}"


def amount(reason: ReasonRule) -> str:
    ends = sorted({reason.low, reason.high}, key=abs)
    return " to ".join(signed(end) for end in ends)


def is_any_amount(reason: ReasonRule) -> bool:
    """Its range is there only because an award must have one, as for loot."""
    return reason.low == 1 and reason.high >= _AS_GOOD_AS_ANY


def worth(reason: ReasonRule) -> str:
    return "Any amount" if is_any_amount(reason) else amount(reason)


def price(option: OptionRule) -> str:
    least = f"{option.price:,}"
    if option.pricing == Pricing.ALL:
        return "All held" if option.price == 1 else f"All held, {least} at least"
    if option.pricing == Pricing.RANGE:
        return f"{least} to {option.max_price:,}" if option.max_price else f"{least} or more"
    return least


def in_full(line: LineRule, names: Names) -> Iterator[str]:
    """All that a line will do."""
    if isinstance(line, CurrencyRule):
        yield from about_currency(line, names)
    elif isinstance(line, ReasonRule):
        yield f"Worth {amount(line)}"
        yield from about_reason(line, names)
    else:
        yield f"Price: {price(line)}"
        yield from about_option(line, names)


def about_currency(currency: CurrencyRule, names: Names = NO_NAMES) -> Iterator[str]:
    yield from about_holding(currency, names)
    yield from about_steps(currency, names)


def about_steps(currency: CurrencyRule, names: Names) -> Iterator[str]:
    return (f"{economy_words.step(step, names, currency.own_name)}." for step in currency.steps)


def about_holding(currency: CurrencyRule, names: Names) -> Iterator[str]:
    """All but its steps."""
    yield _whose(currency)
    if currency.start:
        each = " for each player" if currency.start_per_player else ""
        who = "It" if currency.is_shared else f"A new {currency.held_by}"
        yield f"{who} starts with {currency.start:,}{each}."
    if currency.refill == Refill.SET:
        yield f"Those present start each session with {currency.refill_amount:,}."
    elif currency.refill == Refill.ADD:
        yield f"Those present gain {currency.refill_amount:,} as each session starts."
    if currency.cap is not None:
        lost = "on earning" if currency.cap_at == CapAt.EARNING else "as a session ends"
        yield f"Anything over {currency.cap:,} is lost {lost}."
    if currency.lapses:
        yield "What is left is lost as a session ends."
    if currency.pyramid:
        yield "One spend may cost no more than the pyramid Score of the points held."
    if currency.assistance:
        yield "Players may offer points to help each other."
    if currency.gifts:
        yield "Points may be given away."
    if currency.divides_into:
        yield f"Dividing it pays each share in {names.currency(currency.divides_into)}."
    if currency.level_step:
        yield f"Every {currency.level_step:,} is a new level."
    elif currency.levels:
        yield f"Levels begin at {listed(map(figure, currency.levels), most=len(currency.levels))}."


def about_reason(reason: ReasonRule, names: Names = NO_NAMES) -> Iterator[str]:
    if reason.started_by != StartedBy.GM:
        yield CHOICES["started_by"][reason.started_by]
    if reason.refusal_price:
        yield f"Refusing costs {reason.refusal_price:,}"
    if reason.limit:
        yield economy_words.limit(reason, names)
    if reason.routine:
        yield "For everyone, as a rule"
    if reason.repeatable:
        yield "Any number of times"
    if reason.rarity != Rarity.ANY:
        yield "Once a year" if reason.rarity == Rarity.YEARLY else "One player a night"


def about_option(option: OptionRule, names: Names = NO_NAMES) -> Iterator[str]:
    if option.effect in _LASTING:
        yield CHOICES["effect"][option.effect]
    if option.payouts:
        known = option.price if option.pricing == Pricing.FIXED else 0
        paid = (replace(each, amount=each.amount or known) for each in option.payouts)
        yield f"Pays {listed(economy_words.payout(each, names) for each in paid)}"
    if option.quoted:
        yield LABELS["quoted"]
    if option.approval:
        yield LABELS["approval"]
    if option.limit:
        yield economy_words.limit(option, names)


def setting(key: str, value: Any, names: Names = NO_NAMES) -> str:
    """`value` is as a rule has it, or as its row stores it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return figure(value)
    if not value:
        return "none"
    if isinstance(value, list | tuple):
        return _list(key, keys.plain(tuple(value)), names)
    if key == "limit_per":
        return names.moment(value)
    named = {
        "divides_into": names.currencies,
        "usual_award": names.reasons,
        "usual_spend": names.options,
    }
    words = named.get(key) or {str(choice): said for choice, said in CHOICES.get(key, {}).items()}
    return words.get(str(value), str(value))


def _list(key: str, items: list[Any], names: Names) -> str:
    if key == "steps":
        return ". ".join(economy_words.step(keys.read(Step, each), names) for each in items)
    if key == "payouts":
        return listed(economy_words.payout(keys.read(Payout, each), names) for each in items)
    return listed(map(figure, items), most=5)


def _whose(currency: CurrencyRule) -> str:
    if currency.held_by == HeldBy.PARTY:
        return "Held by the party. Any player may spend it."
    if currency.held_by == HeldBy.GM:
        return "Held by the GM, in secret." if currency.secret else "Held by the GM, in the open."
    when = "at sessions" if currency.awarded_at == AwardedAt.SESSION else "when a story ends"
    return f"Held by each {currency.held_by}, and awarded {when}."
