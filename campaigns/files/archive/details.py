"""What pages and actions take for granted about a row, beyond what its columns enforce.

A key of an event's details that no kind of event declares has only to hold a plain value.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, get_type_hints

from campaigns import registry
from campaigns.ledger import catalogue
from campaigns.ledger.kinds import AnyKind, Id
from campaigns.models import Campaign, Proposal

MAX_NUMBER = 10**12
AN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

Test = Callable[[Any], bool]


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) <= MAX_NUMBER


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(AN_ID.fullmatch(value))


def _is_single(value: object) -> bool:
    return value is None or isinstance(value, str | int)


def _is_plain(value: object) -> bool:
    return _is_single(value) or _list_of(_is_single)(value)


def _list_of(test: Test) -> Test:
    return lambda value: isinstance(value, list) and all(map(test, value))


# What may be stored under a key that is declared with each type.
_TYPES: dict[object, Test] = {
    str: _is_text,
    int: _is_number,
    bool: lambda value: isinstance(value, bool),
    Id: _is_id,
    int | None: lambda value: value is None or _is_number(value),
    list[str]: _list_of(_is_text),
    list[int]: _list_of(_is_number),
    list[Id]: _list_of(_is_id),
}
_AWARDS: dict[str, Test] = {
    "version": _is_text,
    "cells": lambda cells: (
        isinstance(cells, dict) and all(map(_is_number, filter(None, cells.values())))
    ),
    "shares": _list_of(_is_text),
}


_SUBJECTS = {
    Proposal.Kind.PURCHASE: ["option_id"],
    Proposal.Kind.OFFER: ["option_id", "character_id"],
    Proposal.Kind.JOINT: ["option_id", "character_id"],
    Proposal.Kind.AWARDS: ["chapter_id"],
    Proposal.Kind.CLAIM: ["reason_id"],
    Proposal.Kind.BARGAIN: ["reason_id", "decider_id"],
    Proposal.Kind.QUOTE: ["option_id"],
}


def check_event(row: dict[str, Any]) -> None:
    if not (details := row.get("details", {})) and not _needed(row["action"]):
        return
    _check(details, _tests(tuple(catalogue.kinds())), _needed(row["action"]), _is_plain)
    if (kind := catalogue.kind_named(row["action"])) and kind.check:
        kind.check(details)


def _needed(action: str) -> list[str]:
    kind = catalogue.kind_named(action)
    return sorted(kind.details.__required_keys__) if kind else []


@cache
def _tests(kinds: tuple[AnyKind, ...]) -> dict[str, Test]:
    """A key is held to its type in any event, since some queries look for it in all of them."""
    declared = (each for kind in kinds for each in get_type_hints(kind.details).items())
    tests = {key: _TYPES[hint] for key, hint in declared}
    return tests | {"changes": _list_of(lambda change: isinstance(change, dict))}


def check_choices(row: dict[str, Any]) -> None:
    choices = row.get("choices", {})
    if row["kind"] == Proposal.Kind.AWARDS:
        _check(choices, _AWARDS, list(_AWARDS), _is_single)
    else:
        _check(choices, {}, [], _is_single)


def check_subjects(proposal: dict[str, Any]) -> None:
    for column in _SUBJECTS[proposal["kind"]]:
        if not proposal.get(column):
            raise ValueError(f"this kind needs its {column}")


def check_colour(drawn: dict[str, Any]) -> None:
    if not drawn.get("colour"):
        raise ValueError("a card that was drawn has one")


def check_across(campaign: Campaign) -> None:
    for system in registry.systems():
        for check in system.archive_checks:
            check(campaign)


def _check(held: dict[str, Any], tests: dict[str, Test], needed: list[str], other: Test) -> None:
    for key in needed:
        if key not in held:
            raise ValueError(f"{key!a} is missing")
    for key, value in held.items():
        if not tests.get(key, other)(value):
            raise ValueError(f"{key!a} holds the wrong kind of value")
