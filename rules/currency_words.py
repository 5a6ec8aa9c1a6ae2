"""A currency's switches in the table's words, for Settings, history and the Rules page."""

from collections.abc import Iterator
from enum import StrEnum

from rules.currency import (
    EFFECT_WORDS,
    YEARLY_DAYS,
    AwardedAt,
    CapAt,
    CurrencyRule,
    Effect,
    HeldBy,
    OptionRule,
    Pricing,
    Rarity,
    ReasonRule,
    Refill,
)
from rules.words import figure, signed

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
    "held_by": {HeldBy.PLAYER: "Each player", HeldBy.CHARACTER: "Each character"},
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
}

_LASTING = (Effect.NIGHT, Effect.TABLE_NIGHT, Effect.BANKED, Effect.BANKED_20)


def change(key: str, before: object, after: object) -> str:
    return f"{LABELS[key]}: {setting(key, before)} → {setting(key, after)}"


def amount(reason: ReasonRule) -> str:
    ends = sorted({reason.low, reason.high}, key=abs)
    return " to ".join(signed(end) for end in ends)


def price(option: OptionRule) -> str:
    least = f"{option.price:,}"
    if option.pricing == Pricing.ALL:
        return "All held" if option.price == 1 else f"All held, {least} at least"
    if option.pricing == Pricing.RANGE:
        return f"{least} to {option.max_price:,}" if option.max_price else f"{least} or more"
    return least


def about_currency(currency: CurrencyRule) -> Iterator[str]:
    when = "at sessions" if currency.awarded_at == AwardedAt.SESSION else "when a story ends"
    yield f"Held by each {currency.held_by}, and awarded {when}."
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


def about_reason(reason: ReasonRule) -> Iterator[str]:
    if reason.routine:
        yield "For everyone, as a rule"
    if reason.repeatable:
        yield "Any number of times"
    if reason.rarity != Rarity.ANY:
        yield "Once a year" if reason.rarity == Rarity.YEARLY else "One player a night"


def about_option(option: OptionRule) -> Iterator[str]:
    if option.effect in _LASTING:
        yield CHOICES["effect"][option.effect]
    if option.approval:
        yield LABELS["approval"]


def setting(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return figure(value)
    words = {str(choice): said for choice, said in CHOICES.get(key, {}).items()}
    return words.get(str(value), str(value or "none"))
