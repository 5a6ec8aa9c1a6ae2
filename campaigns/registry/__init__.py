"""The game systems that are installed. The core asks here, and imports none of them."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from django.utils.module_loading import module_has_submodule

from campaigns.registry.game_system import GameSystem, Need, SheetColumn, SpendEffect, WhileOff
from campaigns.registry.panels import Panel, Place
from rules.currency import Effect
from rules.systems import System

if TYPE_CHECKING:
    from campaigns.actions.purchases import Purchase
    from campaigns.models import Campaign

_ROOMS = "campaigns.systems"

# What each of the systems' effects does to a purchase.
effect_steps: dict[Effect, Callable[[Purchase], None]] = {}

_installed: list[GameSystem] = []
_effects: dict[str, tuple[GameSystem, SpendEffect]] = {}
_panels: dict[Place, list[tuple[GameSystem, Panel]]] = {}


def discover() -> None:
    """Called as the app starts. Nothing may ask the registry while it is itself being imported."""
    rooms = pkgutil.iter_modules(import_module(_ROOMS).__path__, f"{_ROOMS}.")
    _installed[:] = sorted(map(_enter, rooms), key=_place_in_lists)
    _effects.clear()
    _effects.update({each.effect: (room, each) for room in _installed for each in room.effects})
    effect_steps.clear()
    effect_steps.update({each.effect: each.apply for _, each in _effects.values()})
    drawn = [(room, each) for room in _installed for each in room.panels]
    drawn.sort(key=lambda pair: pair[1].order)
    _panels.update({place: [pair for pair in drawn if pair[1].place == place] for place in Place})


def systems() -> list[GameSystem]:
    """All of them. History outlasts a switch, so undo, audits and archives ask every one."""
    return _installed


def in_use(campaign: Campaign) -> list[GameSystem]:
    return [system for system in _installed if system.is_used_in(campaign)]


def switches() -> list[System]:
    """What a GM can switch on."""
    return [system.switch for system in _installed if system.switch]


def needs(campaign: Campaign, need: Need) -> bool:
    return any(need in system.needs for system in in_use(campaign))


def sheet_columns() -> list[SheetColumn]:
    return [column for system in _installed for column in system.sheet_columns]


def panels_at(campaign: Campaign, place: Place) -> list[Panel]:
    return [
        panel
        for system, panel in _panels[place]
        if panel.even_while_off or system.is_used_in(campaign)
    ]


def panels_of(switch: System, place: Place) -> list[Panel]:
    return [panel for system, panel in _panels[place] if system.switch == switch]


def spend_effect(effect: str) -> SpendEffect | None:
    """None for an effect of the core's own."""
    return _effects[effect][1] if effect in _effects else None


def switch_needed(effect: str, *cases: WhileOff) -> System | None:
    """The switch of the effect's system, if being off has one of these consequences for it."""
    system, declared = _effects.get(effect, (None, None))
    return system.switch if system and declared and declared.while_off in cases else None


def _enter(room: pkgutil.ModuleInfo) -> GameSystem:
    module = import_module(room.name)
    if module_has_submodule(module, "admin"):
        import_module(f"{room.name}.admin")
    system: GameSystem = (import_module(f"{room.name}.system") if room.ispkg else module).SYSTEM
    return system


def _place_in_lists(system: GameSystem) -> int:
    return System.known().index(system.switch) if system.switch else -1
