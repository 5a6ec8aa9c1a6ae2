"""What pages and actions take for granted about a row, beyond what its columns enforce.

A key of an event's details that is not listed here has only to hold a plain value.
"""

import re
from collections.abc import Callable
from typing import Any

from django.db.models import Count, Exists, OuterRef

from campaigns.ledger.changes import REDACTION
from campaigns.models import Campaign, Proposal
from campaigns.queries import imports
from campaigns.queries.sheets import SHEET_EXTRA, SHEET_LINE
from campaigns.systems.combat.queries import blows, initiative
from campaigns.systems.fortune.queries.spends import EASED_INJURY
from campaigns.systems.stories.queries.forum import FORUM_LINE
from rules import combat
from rules.dice import Dice
from rules.errors import BadInput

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


_DETAILS: dict[str, Test] = {
    **dict.fromkeys(["amount", "attacks", "bonus", "cards", "multiplier"], _is_number),
    **dict.fromkeys(["percentile", "score", "value"], _is_number),
    **dict.fromkeys(["dice", "key", "name", "spend", "what", EASED_INJURY, FORUM_LINE], _is_text),
    **dict.fromkeys(["line", "row", "trait"], _is_id),
    "changes": _list_of(lambda change: isinstance(change, dict)),
    "face": lambda face: face is None or _is_number(face),
    "faces": _list_of(_is_number),
    "seated": _list_of(_is_id),
}
_NEEDED = {
    SHEET_LINE: ["value", "amount"],
    SHEET_EXTRA: ["cards"],
    REDACTION: ["row"],
    blows.CRITICAL: ["dice", "bonus", "percentile"],
    blows.WELL_PLACED: ["dice", "bonus", "multiplier"],
    blows.DAMAGE: ["dice", "bonus", "faces"],
    imports.HEADING: ["seated"],
    initiative.ROLL: ["key", "name", "face", "score", "attacks"],
    initiative.DROP: ["key"],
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
}


def check_event(row: dict[str, Any]) -> None:
    action, details = row["action"], row.get("details", {})
    _check(details, _DETAILS, _NEEDED.get(action, []), _is_plain)
    if action == initiative.ROLL:
        combat.Combatant("", True, details["face"] or 0, details["score"], details["attacks"])
    if "percentile" in details:
        combat.critical(details["percentile"])
    if action == blows.DAMAGE:
        Dice.parse(details["dice"]).typed(details["faces"])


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
    _check_blows(campaign)
    _check_help(campaign)


def _check_help(campaign: Campaign) -> None:
    """An offer is paid by its one pledge, and help in a story goes to the character's part."""
    offers = campaign.proposals.filter(kind=Proposal.Kind.OFFER).annotate(givers=Count("pledges"))
    if offer := offers.exclude(givers=1).first():
        raise BadInput(f"the offer “{offer}” needs exactly one pledge.")
    parts = campaign.parts.filter(story=OuterRef("chapter__story"), character=OuterRef("character"))
    helping = campaign.proposals.filter(kind__in=[Proposal.Kind.OFFER, Proposal.Kind.JOINT])
    if stray := helping.filter(~Exists(parts), chapter__isnull=False).first():
        raise BadInput(f"“{stray}” is for a character who was never in its story.")


def _check_blows(campaign: Campaign) -> None:
    """A blow's later rolls are read with the dice of its first."""
    oomph = campaign.events.filter(action=blows.DAMAGE, rests_on__action=blows.DAMAGE)
    for number, own, earlier in oomph.values_list("number", "details", "rests_on__details"):
        if own["dice"] != earlier["dice"]:
            raise BadInput(f"event {number} rolls other dice than the damage that it adds to.")


def _check(held: dict[str, Any], tests: dict[str, Test], needed: list[str], other: Test) -> None:
    for key in needed:
        if key not in held:
            raise ValueError(f"{key!a} is missing")
    for key, value in held.items():
        if not tests.get(key, other)(value):
            raise ValueError(f"{key!a} holds the wrong kind of value")
