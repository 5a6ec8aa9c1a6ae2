"""How a campaign's rules differ before and after a rules file is loaded, in the table's words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from rules import currency_words, economy_words, names
from rules.currency import CurrencyRule, LineRule, OptionRule, ReasonRule
from rules.economy_words import Names
from rules.house_rules import HouseRules
from rules.moments import MomentRule
from rules.rulings import SETTINGS
from rules.systems import System
from rules.words import listed

Rule = LineRule | MomentRule

FILE_ADVICE = " If they are two currencies, change the file's slug."
_TOLD_APART = ("retired", "reasons", "options")


class Difference(NamedTuple):
    what: str
    how: str = ""


@dataclass
class RuleChanges:
    added: list[Difference] = field(default_factory=list)
    changed: list[Difference] = field(default_factory=list)
    retired: list[Difference] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def by_heading(self) -> dict[str, list[Difference]]:
        lists = {"Added": self.added, "Changed": self.changed, "Retired": self.retired}
        return {heading: found for heading, found in lists.items() if found}


def between(before: HouseRules, after: HouseRules) -> RuleChanges:
    """`after` has every line of `before`, since lines are retired and never deleted."""
    changes = RuleChanges(
        changed=[*_systems(before, after), *_rulings(before, after)],
        warnings=[*_renamed(before, after), *_namesakes(before, after)],
    )
    called = Names.of(after.currencies, after.moments).unveiled()
    _compare(changes, before.currencies, after.currencies, "The currencies", called)
    _compare(changes, before.moments, after.moments, "Moments", called)
    return changes


def _systems(before: HouseRules, after: HouseRules) -> Iterator[Difference]:
    for way, lacked, has in (("on", before, after), ("off", after, before)):
        gained = has.systems - lacked.systems
        if switched := [each.label for each in System.known() if each in gained]:
            yield Difference(f"Switched {way}", listed(switched, most=len(switched)))


def _rulings(before: HouseRules, after: HouseRules) -> Iterator[Difference]:
    for setting in SETTINGS:
        old, new = (getattr(rules.rulings, setting.key) for rules in (before, after))
        if old != new:
            yield Difference(setting.label, f"{setting.describe(old)} → {setting.describe(new)}")


def _compare(
    changes: RuleChanges,
    before: Sequence[Rule],
    after: Sequence[Rule],
    table: str,
    called: Names,
) -> None:
    known = {line.slug: line for line in before}
    for new in after:
        old = known.get(new.slug)
        what = f"{table}: {(old or new).name}"
        if isinstance(new, CurrencyRule):
            what, called = (old or new).name, called.within(new)
        if old is None:
            changes.added.append(Difference(what, _about(new, called)))
        elif old.retired and not new.retired:
            changes.added.append(Difference(what, "Back from retirement"))
        elif new.retired and not old.retired:
            changes.retired.append(Difference(what, _what_stays(new)))
        if old and (edits := "; ".join(_edits(old, new, called))):
            changes.changed.append(Difference(what, edits))
        if isinstance(new, CurrencyRule):
            _compare(
                changes, getattr(old, "reasons", ()), new.reasons, f"{new.name} awards", called
            )
            _compare(
                changes, getattr(old, "options", ()), new.options, f"{new.name} options", called
            )
    kept = [line.slug for line in after if line.slug in known and not line.retired]
    if kept != [slug for slug in known if slug in kept]:
        changes.changed.append(Difference(table, "In a new order"))


def _edits(old: Rule, new: Rule, called: Names) -> Iterator[str]:
    if isinstance(old, MomentRule) and isinstance(new, MomentRule):
        told = (old.name, new.name), (economy_words.moment(old), economy_words.moment(new))
        yield from (f"{was} → {now}" for was, now in told if was != now)
        return
    for key in (each.name for each in fields(old) if each.name not in _TOLD_APART):
        if getattr(old, key) != getattr(new, key):
            yield currency_words.change(key, getattr(old, key), getattr(new, key), called)


def _about(line: Rule, called: Names) -> str:
    if line.retired:
        return "Already retired in the file"
    if isinstance(line, MomentRule):
        return economy_words.moment(line)
    if isinstance(line, ReasonRule):
        return ". ".join([currency_words.amount(line), *currency_words.about_reason(line, called)])
    if isinstance(line, OptionRule):
        price = f"Price: {currency_words.price(line)}"
        return ". ".join([price, *currency_words.about_option(line, called)])
    return " ".join(currency_words.about_currency(line, called))


def _what_stays(line: Rule) -> str:
    is_held = isinstance(line, CurrencyRule)
    return "Its balances are kept, but cannot be spent." if is_held else ""


def _renamed(before: HouseRules, after: HouseRules) -> Iterator[str]:
    """Every name without a Latin letter gets the slug `own`, so a match may be an accident."""
    known = {currency.slug: currency.name for currency in before.currencies}
    for new in after.currencies:
        old = known.get(new.slug, new.name)
        if names.key(old) != names.key(new.name):
            advice = "" if new.system else FILE_ADVICE
            yield (
                f"“{old}” becomes “{new.name}” and keeps its balances, "
                f"because both have the slug “{new.slug}”.{advice}"
            )


def _namesakes(before: HouseRules, after: HouseRules) -> Iterator[str]:
    had = Counter(names.key(currency.name) for currency in before.currencies)
    for key in dict.fromkeys(names.key(currency.name) for currency in after.currencies):
        alike = [each for each in after.currencies if names.key(each.name) == key]
        if len(alike) > max(1, had[key]) or sum(not each.retired for each in alike) > 1:
            slugs = listed(f"“{each.slug}”" for each in alike)
            yield (
                f"{len(alike)} currencies will be called “{alike[0].name}”, each with its own "
                f"balances, because their slugs differ: {slugs}."
            )
