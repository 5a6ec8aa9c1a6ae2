"""An action's arguments: their fingerprint, and their rows as they stand under the lock."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from typing import Any, TypeVar
from uuid import UUID

from campaigns.models import Campaign, Record
from campaigns.models.prepared import with_ids
from rules.errors import NotAllowed

T = TypeVar("T")


def fingerprint(arguments: object) -> str:
    return sha256(ascii(_with_rows(arguments, lambda row: row.pk)).encode()).hexdigest()


def reread(campaign: Campaign, arguments: T) -> T:
    """What a page read may be stale by now. This also keeps other campaigns' rows out."""
    wanted: dict[type[Record], set[UUID]] = defaultdict(set)
    _with_rows(arguments, lambda row: wanted[type(row)].add(row.pk))
    found: dict[UUID, Record] = {}
    for model, ids in wanted.items():
        rows = [row for row in with_ids(model, list(ids)) if row.campaign_id == campaign.pk]
        if len(rows) != len(ids):
            raise NotAllowed(f"That {model._meta.verbose_name} is not in this campaign.")
        for row in rows:
            row.campaign = campaign
            found[row.pk] = row
    fresh: T = _with_rows(arguments, lambda row: found[row.pk])
    return fresh


def _with_rows(value: Any, swap: Callable[[Record], object]) -> Any:
    """Looks inside lists, tuples, dictionaries and dataclasses."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Record):
        return swap(value)
    if type(value) in (list, tuple):
        return type(value)(_with_rows(each, swap) for each in value)
    if isinstance(value, dict):
        return {_with_rows(key, swap): _with_rows(each, swap) for key, each in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
        swapped = {name: _with_rows(part, swap) for name, part in parts.items()}
        return value if all(swapped[n] is parts[n] for n in parts) else replace(value, **swapped)
    return value
