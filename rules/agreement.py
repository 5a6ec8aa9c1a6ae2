"""Whether a change to one line leaves it agreeing with a campaign's others.

A rules file is refused by key, in `rules.economy_checks`. Here a refusal names the lines.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from rules.currency import CurrencyRule, LineRule, OptionRule, ReasonRule
from rules.economy_checks import check_among, check_descriptions
from rules.errors import BadInput
from rules.house_rules import HouseRules
from rules.keys import BadKey
from rules.moments import BUILT_IN_MOMENTS

L = TypeVar("L", CurrencyRule, ReasonRule, OptionRule)
# The slug of a currency, and a key within it. Unlike the words, it outlasts a rename.
_Where = tuple[str, str]


def _with_line(rules: HouseRules, currency: str, line: LineRule) -> HouseRules:
    """With `line` added, or in place of the one of its slug. A currency keeps its tables."""
    old = next((each for each in rules.currencies if each.slug == currency), None)
    if isinstance(line, CurrencyRule):
        new = replace(line, reasons=old.reasons, options=old.options) if old else line
    elif old is None:
        raise LookupError(currency)
    elif isinstance(line, ReasonRule):
        new = replace(old, reasons=_with(old.reasons, line))
    else:
        new = replace(old, options=_with(old.options, line))
    return replace(rules, currencies=_with(rules.currencies, new))


def check_line(rules: HouseRules, currency: str, line: LineRule) -> None:
    """Refuses only what this line would newly contradict, so that an old fault can be mended."""
    known, changed = dict(_faults(rules)), _with_line(rules, currency, line)
    check_descriptions(changed.currencies)
    for place, problem in _faults(changed):
        if place not in known:
            raise BadInput(problem)


def check_all(rules: HouseRules) -> None:
    """Refuses what would also be refused in a rules file."""
    check_descriptions(rules.currencies)
    for _, problem in _contradictions(rules):
        raise BadInput(problem)


def _with(lines: tuple[L, ...], line: L) -> tuple[L, ...]:
    return tuple(({each.slug: each for each in lines} | {line.slug: line}).values())


def _faults(rules: HouseRules) -> Iterator[tuple[_Where, str]]:
    yield from _contradictions(rules)
    retired = {each.slug: each.name for each in rules.currencies if each.retired}
    for currency in rules.currencies:
        if not currency.retired:
            for key, need in _retired_needs(currency, retired):
                yield (currency.slug, f"retired {key}"), f"{need}, which cannot then be retired."


def _contradictions(rules: HouseRules) -> Iterator[tuple[_Where, str]]:
    others = {currency.slug: currency for currency in rules.currencies}
    moments = [*BUILT_IN_MOMENTS, *(moment.slug for moment in rules.moments)]
    for currency in rules.currencies:
        try:
            check_among(currency, others, moments)
        except BadKey as fault:
            yield (currency.slug, fault.key), f"{_line_at(currency, fault.key)}: {fault.problem}"


def _line_at(currency: CurrencyRule, key: str) -> str:
    if not (found := re.match(r"(reasons|options)\[(\d+)]", key)):
        return currency.name
    line = getattr(currency, found[1])[int(found[2]) - 1]
    kind = "award" if found[1] == "reasons" else "option"
    return f"The {'retired ' if line.retired else ''}{currency.name} {kind} “{line.name}”"


def _retired_needs(currency: CurrencyRule, retired: dict[str, str]) -> Iterator[tuple[str, str]]:
    if name := retired.get(currency.divides_into):
        yield "divides_into", f"{currency.name} is divided into {name}"
    for reason in currency.reasons:
        if reason.retired and reason.slug == currency.usual_award:
            yield "usual_award", f"The usual award of {currency.name} is “{reason.name}”"
    for option in currency.options:
        if option.retired and option.slug == currency.usual_spend:
            yield "usual_spend", f"The usual spend of {currency.name} is “{option.name}”"
        for payout in () if option.retired else option.payouts:
            if name := retired.get(payout.currency):
                need = f"The {currency.name} option “{option.name}” pays {name}"
                yield f"{option.slug} {payout.currency}", need
