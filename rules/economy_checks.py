"""Settings that must agree with each other: within one currency, and across a campaign's.

A refusal names both of the settings that disagree.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from rules.currency import (
    MAX_AMOUNT,
    AwardedAt,
    CurrencyRule,
    HeldBy,
    LineRule,
    OptionRule,
    PaidTo,
    Payout,
    Pricing,
    ReasonRule,
    StartedBy,
)
from rules.errors import BadInput, check_range
from rules.keys import BadKey, at
from rules.looks import MOST_DRAWN, Drawn
from rules.moments import BUILT_IN_MOMENTS, Does, MomentRule, Step

MAX_STEPS = 12
MAX_PAYOUTS = 4
MAX_LEVELS = 100
MAX_LIMIT = 1000
# Of all a campaign's descriptions together, so that its rules file stays one that can be loaded.
MAX_DESCRIBED = 400_000

_HOLDERS = {
    HeldBy.PLAYER: "each player",
    HeldBy.CHARACTER: "each character",
    HeldBy.PARTY: "the party",
    HeldBy.GM: "the GM",
}


def check_holder(currency: CurrencyRule) -> None:
    whose = _whose(currency)
    if currency.secret and currency.held_by != HeldBy.GM:
        raise BadKey("secret", f"Only the GM's points can be secret, and {whose}.")
    if currency.is_shared:
        for key, what in (("gifts", "given away"), ("assistance", "offered as help")):
            if getattr(currency, key):
                raise BadKey(key, f"{whose}, so it cannot be {what} between players.")
    if currency.divides_into and currency.held_by != HeldBy.PARTY:
        raise BadKey("divides_into", f"Only the party's points are divided up, and {whose}.")


def check_start(currency: CurrencyRule) -> None:
    with at("start"):
        check_range("The starting amount", currency.start, 0, MAX_AMOUNT)
    if currency.start_per_player and not currency.is_shared:
        raise BadKey(
            "start_per_player",
            "Only the party or the GM can start with an amount for each player, "
            f"and {_whose(currency)}.",
        )
    if (cap := currency.cap_on_earning) is not None and currency.start > cap:
        raise BadKey(
            "start", f"The starting amount of {currency.start:,} is over the cap of {cap:,}."
        )


def check_steps(currency: CurrencyRule) -> None:
    _check_length("steps", currency.steps, MAX_STEPS)
    for place, step in enumerate(currency.steps):
        with at(f"steps[{place + 1}]"):
            _check_step(currency, step)
            for earlier in currency.steps[:place]:
                if step.does == Does.SET and earlier.at == step.at:
                    raise BadKey(
                        "does",
                        f"“Set to {step.amount}” would wipe out “{earlier.does.replace('-', ' ')} "
                        f"{earlier.amount}”, which comes before it at the same moment.",
                    )


def check_look(currency: CurrencyRule) -> None:
    if currency.drawn == Drawn.TRACK and not 0 < (currency.cap or 0) <= MOST_DRAWN:
        raise BadKey(
            "drawn", f"A track has a box for each point, so it needs a cap of 1 to {MOST_DRAWN}."
        )


def check_levels(currency: CurrencyRule) -> None:
    levels = currency.levels
    _check_length("levels", levels, MAX_LEVELS)
    with at("level_step"):
        check_range("The points for each level", currency.level_step, 0, MAX_AMOUNT)
    if any(type(level) is not int for level in levels):
        raise BadKey("levels", "Each level begins at a whole number.")
    if levels and currency.level_step:
        raise BadKey("level_step", "Give a table of levels or the points for each level, not both.")
    if levels and (levels[0] != 0 or any(low >= high for low, high in pairwise(levels))):
        raise BadKey("levels", "Level 1 begins at 0, and each level above the one before.")
    if levels and levels[-1] > MAX_AMOUNT:
        raise BadKey("levels", f"No level can begin above {MAX_AMOUNT:,}.")


def check_limit(line: ReasonRule | OptionRule) -> None:
    with at("limit"):
        check_range("The limit", line.limit, 0, MAX_LIMIT)
    if line.limit_group and not line.limit:
        raise BadKey("limit_group", "It shares its limit with others, but has no limit. Give one.")


def check_starter(reason: ReasonRule) -> None:
    with at("refusal_price"):
        check_range("The price of refusing", reason.refusal_price, 0, MAX_AMOUNT)
    if reason.refusal_price and reason.started_by != StartedBy.BARGAIN:
        raise BadKey("refusal_price", "Refusing has a price only if the award is a bargain.")
    if reason.started_by != StartedBy.GM and reason.high < 0:
        raise BadKey("started_by", "Only the GM gives a penalty, and these points are below 0.")
    if reason.started_by != StartedBy.GM and reason.routine:
        raise BadKey("routine", "It starts ticked for everyone, so only the GM can start it.")


def check_payouts(option: OptionRule) -> None:
    _check_length("payouts", option.payouts, MAX_PAYOUTS)
    for place, payout in enumerate(option.payouts, 1):
        with at(f"payouts[{place}]"), at("amount"):
            check_range("A payout", payout.amount, 0, MAX_AMOUNT)
            if not (payout.amount or option.price):
                raise BadInput("It pays out as much as was paid, but the price is 0.")
    if option.quoted and option.pricing != Pricing.RANGE:
        raise BadKey("quoted", "The GM quotes a price within a range, and this price has none.")


def check_descriptions(currencies: Sequence[CurrencyRule]) -> None:
    lines: list[LineRule] = [*currencies]
    for each in currencies:
        lines += [*each.reasons, *each.options]
    if (length := sum(len(line.description) for line in lines)) > MAX_DESCRIBED:
        raise BadInput(
            f"The descriptions come to {length:,} characters, retired lines included, "
            f"and the limit is {MAX_DESCRIBED:,}."
        )


def check_together(currencies: Sequence[CurrencyRule], moments: Sequence[MomentRule]) -> None:
    """Whatever one line names must be there. A retired line still counts, and does nothing."""
    check_descriptions(currencies)
    by_slug = {currency.slug: currency for currency in currencies}
    known = [*BUILT_IN_MOMENTS, *(moment.slug for moment in moments)]
    for place, currency in enumerate(currencies, 1):
        with at(f"[{place}]"):
            check_among(currency, by_slug, known)


def check_among(
    currency: CurrencyRule, others: Mapping[str, CurrencyRule], moments: Collection[str]
) -> None:
    """One currency with its tables, beside the campaign's currencies and its moments' slugs."""
    for place, step in enumerate(currency.steps, 1):
        _require(f"steps[{place}].at", step.at, moments, "moment")
    for key, table in (("usual_award", currency.reasons), ("usual_spend", currency.options)):
        if slug := getattr(currency, key):
            _require(key, slug, [line.slug for line in table], f"line of {currency.name}")
    if slug := currency.divides_into:
        _require("divides_into", slug, others, "currency")
        if others[slug].is_shared:
            whose = _whose(others[slug])
            raise BadKey("divides_into", f"Shares go to players or characters, and {whose}.")
    for place, reason in enumerate(currency.reasons, 1):
        with at(f"reasons[{place}]"):
            _require("limit_per", reason.limit_per, moments, "moment")
            _check_who_starts(currency, reason)
    for place, option in enumerate(currency.options, 1):
        with at(f"options[{place}]"):
            _require("limit_per", option.limit_per, moments, "moment")
            for number, payout in enumerate(option.payouts, 1):
                with at(f"payouts[{number}]"):
                    _check_payee(currency, payout, others)


def _check_step(currency: CurrencyRule, step: Step) -> None:
    with at("amount"):
        if step.dice is None:
            least = 0 if step.does in (Does.SET, Does.TRIM) or step.own else 1
            check_range("The amount", int(step.amount), least, MAX_AMOUNT)
    if step.own and currency.is_shared:
        raise BadKey("own", f"Only {_HOLDERS[currency.held_by]} holds it, so one amount will do.")
    cap = currency.cap_on_earning
    is_a_target = step.does in (Does.SET, Does.TOP_UP) and step.dice is None
    if cap is not None and is_a_target and int(step.amount) > cap:
        raise BadKey("amount", f"It would reach {step.amount:,}, which is over the cap of {cap:,}.")


def _check_who_starts(currency: CurrencyRule, reason: ReasonRule) -> None:
    if currency.is_shared and reason.started_by in (StartedBy.BARGAIN, StartedBy.VOTE):
        raise BadKey(
            "started_by", f"A {reason.started_by} pays one player, and {_whose(currency)}."
        )
    if reason.started_by == StartedBy.VOTE and currency.awarded_at != AwardedAt.SESSION:
        raise BadKey(
            "started_by", f"The table votes at a session, and {currency.name} is awarded by story."
        )
    if currency.secret and reason.started_by != StartedBy.GM:
        raise BadKey("started_by", f"Players cannot claim it, since {currency.name} is secret.")


def _check_payee(charged: CurrencyRule, payout: Payout, others: Mapping[str, CurrencyRule]) -> None:
    _require("currency", payout.currency, others, "currency")
    paid = others[payout.currency]
    if not paid.can_be_paid(payout.to):
        raise BadKey("to", f"It cannot be paid to “{payout.to}”, since {_whose(paid)}.")
    if payout.to == PaidTo.BUYER and charged.held_by == HeldBy.GM:
        raise BadKey("to", f"{charged.name} is the GM's, and the GM holds no {paid.name}.")


def _whose(currency: CurrencyRule) -> str:
    return f"{currency.name} is held by {_HOLDERS[currency.held_by]}"


def _check_length(key: str, items: Sequence[object], most: int) -> None:
    if len(items) > most:
        raise BadKey(key, f"There are {len(items):,}, and the limit is {most}.")


def _require(key: str, slug: str, known: Collection[str], what: str) -> None:
    if slug not in known:
        raise BadKey(key, f"There is no {what} “{slug[:60]}”. Choose from: {', '.join(known)}.")
