"""Ready-made economies. Each is a TOML file here, with a `[pack]` table for its cover."""

import tomllib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rules import house_rules, keys
from rules.currency import CurrencyRule
from rules.errors import BadInput
from rules.house_rules import HouseRules
from rules.looks import Icon, Tint
from rules.moments import MomentRule
from rules.rulings import Rulings
from rules.systems import System


@dataclass(frozen=True, kw_only=True)
class Cover:
    """`fits` names the game, and `place` orders the list of packs."""

    name: str
    summary: str
    fits: str = ""
    icon: Icon
    colour: Tint
    place: int


@dataclass(frozen=True, kw_only=True)
class Pack:
    slug: str
    cover: Cover
    systems: tuple[System, ...] = ()
    moments: tuple[MomentRule, ...] = ()
    currencies: tuple[CurrencyRule, ...] = ()


@cache
def packs() -> dict[str, Pack]:
    found = sorted(map(_read, Path(__file__).parent.glob("*.toml")), key=lambda p: p.cover.place)
    return {pack.slug: pack for pack in found}


def pack(slug: str) -> Pack:
    try:
        keys.check_choice(slug, packs())
    except BadInput as fault:
        raise BadInput(f"The pack {fault}") from None
    return packs()[slug]


def rules_with(slugs: Iterable[str]) -> HouseRules:
    """A new campaign's rules, with these packs alone. Packs share a moment that both name."""
    chosen, standard = [pack(slug) for slug in dict.fromkeys(slugs)], house_rules.standard()
    moments = {moment.slug: moment for each in chosen for moment in each.moments}
    systems = frozenset(system for each in chosen for system in each.systems)
    return replace(
        standard,
        systems=systems,
        rulings=rulings_for(standard.rulings, (), systems),
        currencies=(*standard.currencies, *(own for each in chosen for own in each.currencies)),
        moments=tuple(moments.values()),
    )


def rulings_for(rulings: Rulings, had: Collection[System], has: Collection[System]) -> Rulings:
    """The pool comes from a roll-under game, but at a d20 table a helpful die is added."""
    joins_a_d20_game = System.POOL in has and System.POOL not in had and System.COMBAT in has
    return replace(rulings, roll_over=True) if joins_a_d20_game else rulings


def _read(path: Path) -> Pack:
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    return keys.read(Pack, {"slug": path.stem, "cover": table.pop("pack"), **table})
