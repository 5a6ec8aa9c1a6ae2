"""A campaign's whole rules, and the TOML file that carries them to another campaign."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from rules import keys, names
from rules.currency import EXPERIENCE, FORTUNE, PLAYER_POINTS, CurrencyRule, ReasonRule
from rules.currency_limits import check_currencies, check_moments, slug_for
from rules.economy_checks import check_together
from rules.errors import BadInput
from rules.moments import MomentRule
from rules.rulings import Rulings
from rules.systems import System

VERSION = 1
# Enough for a campaign at every limit.
MAX_CHARACTERS = 3_000_000

BUILT_IN = (PLAYER_POINTS, EXPERIENCE, FORTUNE)
ECONOMIES = ("inspiration", "hero-points", "bennies")
NOTCHES = ("notch", "circled-notch")

_PRESETS = Path(__file__).parent / "presets"


@dataclass(frozen=True)
class HouseRules:
    systems: frozenset[System]
    rulings: Rulings
    currencies: tuple[CurrencyRule, ...]
    moments: tuple[MomentRule, ...] = ()


@dataclass(frozen=True, kw_only=True)
class _File:
    """The keys of a rules file, and what each means when it is left out."""

    version: int = VERSION
    systems: tuple[System, ...] = tuple(System)
    rulings: Rulings = Rulings()  # noqa: RUF009 (frozen, so safe to share)
    moments: tuple[MomentRule, ...] = ()
    currencies: tuple[CurrencyRule, ...] = ()


def load(text: str) -> HouseRules:
    file = _read(text)
    named = {currency.slug for currency in file.currencies}
    left_out = tuple(_preset(slug) for slug in BUILT_IN if slug not in named)
    with keys.at("moments"):
        check_moments(file.moments)
    with keys.at("currencies"):
        # Checked in the file's order, so that a refusal counts as the reader does.
        check_currencies(file.currencies + left_out)
        check_together(file.currencies + left_out, file.moments)
        own = tuple(_in_its_system(*numbered) for numbered in enumerate(file.currencies, 1))
    return HouseRules(frozenset(file.systems), file.rulings, left_out + own, file.moments)


def dump(rules: HouseRules) -> str:
    systems = tuple(system for system in System.known() if system in rules.systems)
    file = _File(
        systems=systems, rulings=rules.rulings, moments=rules.moments, currencies=rules.currencies
    )
    return "# Boonkeeper house rules\n" + tomlkit.dumps({"version": VERSION} | keys.changed(file))


def standard() -> HouseRules:
    return load("")


def economies() -> dict[str, CurrencyRule]:
    """Common currencies of other games, by slug, for a table to start its own from."""
    return {slug: _preset(slug) for slug in ECONOMIES}


def with_positive_notches(rules: HouseRules) -> HouseRules:
    """The other reading of the EXP marks, in which a notch adds EXP as a check does."""
    currencies = tuple(
        replace(currency, reasons=tuple(map(_positive_notch, currency.reasons)))
        if currency.slug == EXPERIENCE
        else currency
        for currency in rules.currencies
    )
    return replace(rules, currencies=currencies)


def with_own_points(rules: HouseRules, name: str) -> HouseRules:
    """Adds a currency that is only a name so far."""
    name = names.name(name, "The name of your points")
    in_use = (each.name for each in rules.currencies if each.system in {"", *rules.systems})
    if taken := names.namesake(name, in_use):
        raise BadInput(f"You have already chosen {taken}. Give your own points another name.")
    own = CurrencyRule(slug=slug_for(name, [each.slug for each in rules.currencies]), name=name)
    return replace(rules, currencies=(*rules.currencies, own))


def _in_its_system(position: int, currency: CurrencyRule) -> CurrencyRule:
    """A built-in currency's tables are free to change, but its system relies on who holds it."""
    if currency.slug not in BUILT_IN:
        return currency
    preset = _preset(currency.slug)
    for key in ("held_by", "awarded_at"):
        if getattr(currency, key) != (fixed := getattr(preset, key)):
            raise keys.BadKey(f"[{position}].{key}", f'{preset.name} needs {key} = "{fixed}".')
    return replace(currency, system=preset.system)


def _positive_notch(reason: ReasonRule) -> ReasonRule:
    if reason.slug in NOTCHES and reason.high < 0:
        return replace(reason, low=-reason.high, high=-reason.low)
    return reason


@cache
def _preset(slug: str) -> CurrencyRule:
    return _read((_PRESETS / f"{slug}.toml").read_text(encoding="utf-8")).currencies[0]


def _read(text: str) -> _File:
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"A rules file can have at most {MAX_CHARACTERS:,} characters.")
    try:
        table = tomlkit.parse(text.removeprefix("\ufeff")).unwrap()
    except (TOMLKitError, ValueError) as error:
        raise BadInput(f"This is not a TOML rules file: {str(error)[:200]}") from None
    except RecursionError:
        raise BadInput("This is not a rules file: its values are nested too deeply.") from None
    # Before any other key, since a later version may have keys that this one lacks.
    if table.get("version", VERSION) != VERSION:
        raise keys.BadKey("version", f"This Boonkeeper reads only version = {VERSION}.")
    return keys.read(_File, table)
