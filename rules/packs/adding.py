"""A running campaign's rules with a pack added. The campaign's own lines win, unless replaced."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules import names
from rules.currency import CurrencyRule, OptionRule, ReasonRule
from rules.currency_limits import MAX_CURRENCIES, MAX_MOMENTS
from rules.errors import BadInput
from rules.house_rules import HouseRules
from rules.moments import MomentRule
from rules.packs import Pack, rulings_for

Named = TypeVar("Named", CurrencyRule, MomentRule)
Listed = TypeVar("Listed", ReasonRule, OptionRule)


@dataclass(frozen=True)
class Addition:
    """`notes` say where the result is not quite the pack."""

    rules: HouseRules
    notes: list[str]


def clashes(rules: HouseRules, pack: Pack) -> list[CurrencyRule]:
    """The campaign's currencies that have one of the pack's slugs, and other rules."""
    packs = {each.slug: each for each in pack.currencies}
    return [
        own
        for own in rules.currencies
        if own.slug in packs and replace(own, retired=False) != packs[own.slug]
    ]


def is_in(rules: HouseRules, pack: Pack) -> bool:
    in_use = {each.slug for each in rules.currencies if not each.retired}
    return rules.systems >= set(pack.systems) and in_use >= {each.slug for each in pack.currencies}


def add(rules: HouseRules, pack: Pack, replacing: Collection[str] = ()) -> Addition:
    """`replacing` has the slugs of the campaign's currencies that give way to the pack's."""
    own = {each.slug: each for each in rules.currencies}
    kept = {each.slug: own[each.slug] for each in pack.currencies if each.slug in own}
    kept = {slug: currency for slug, currency in kept.items() if slug not in replacing}
    notes = [
        f"Your {each.name} keeps its own rules, awards and options."
        for each in clashes(rules, pack)
        if each.slug in kept
    ]
    currencies = []
    for currency in pack.currencies:
        if currency.slug in kept:
            currencies.append(kept[currency.slug])
        else:
            currencies.append(_succeeding(own.get(currency.slug), _fitted(currency, kept)))
            notes += _misfits(currency, kept)
    own_moments = {each.slug: each for each in rules.moments}
    moments = [own_moments.get(each.slug, each) for each in pack.moments]
    systems = rules.systems | set(pack.systems)
    added = replace(
        rules,
        systems=systems,
        rulings=rulings_for(rules.rulings, rules.systems, systems),
        currencies=_joined(rules.currencies, currencies, MAX_CURRENCIES, "currencies"),
        moments=_joined(rules.moments, moments, MAX_MOMENTS, "moments"),
    )
    return Addition(added, notes)


def _joined(own: Sequence[Named], new: Sequence[Named], most: int, what: str) -> tuple[Named, ...]:
    """Each new one is in use, under a name that no other has."""
    joined = {each.slug: each for each in own}
    for line in new:
        others = [each for each in joined.values() if each.slug != line.slug and not each.retired]
        taken = frozenset(names.key(each.name) for each in others)
        joined[line.slug] = replace(line, name=_free_name(line.name, taken), retired=False)
    if len(joined) > most:
        raise BadInput(
            f"This pack would make {len(joined)} {what}, and the limit is {most}. "
            "Retired ones count, and so do those of systems that are off."
        )
    return tuple(joined.values())


def _free_name(name: str, taken: Collection[str]) -> str:
    return names.numbered(name, lambda each: names.key(each) in taken)


def _succeeding(old: CurrencyRule | None, new: CurrencyRule) -> CurrencyRule:
    if old is None:
        return new
    return replace(
        new, reasons=_before(old.reasons, new.reasons), options=_before(old.options, new.options)
    )


def _before(old: Sequence[Listed], new: Sequence[Listed]) -> tuple[Listed, ...]:
    slugs = {line.slug for line in new}
    retired = [replace(line, retired=True) for line in old if line.slug not in slugs]
    return tuple(new) + tuple(retired)


def _fitted(currency: CurrencyRule, kept: Mapping[str, CurrencyRule]) -> CurrencyRule:
    """Without what would pay a currency of the campaign's that someone else holds."""
    options = tuple(each for each in currency.options if not _unpayable(each, kept))
    has_usual = any(option.slug == currency.usual_spend for option in options)
    return replace(
        currency,
        options=options,
        usual_spend=currency.usual_spend if has_usual else "",
        divides_into="" if _indivisible(currency, kept) else currency.divides_into,
    )


def _misfits(currency: CurrencyRule, kept: Mapping[str, CurrencyRule]) -> Iterator[str]:
    for option in currency.options:
        if paid := _unpayable(option, kept):
            yield f"“{option.name}” is left out, since your {paid.name} has another holder."
    if into := _indivisible(currency, kept):
        yield f"{currency.name} will not divide into your {into.name}, which has one holder."


def _unpayable(option: OptionRule, kept: Mapping[str, CurrencyRule]) -> CurrencyRule | None:
    paid = ((payout, kept[payout.currency]) for payout in option.payouts if payout.currency in kept)
    return next(
        (currency for payout, currency in paid if not currency.can_be_paid(payout.to)), None
    )


def _indivisible(currency: CurrencyRule, kept: Mapping[str, CurrencyRule]) -> CurrencyRule | None:
    into = kept.get(currency.divides_into)
    return into if into and into.is_shared else None
