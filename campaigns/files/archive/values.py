"""Checks an archive's values against their columns, and gives every row a new id."""

import json
import re
from collections import defaultdict
from datetime import UTC, date, datetime
from typing import Any
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import models

from campaigns.files.archive import layout
from campaigns.files.archive.details import AN_ID, MAX_NUMBER
from campaigns.files.archive.layout import Field, Table
from campaigns.ledger.changes import Change
from campaigns.models import Account, Batch, Draw, Entry, Event, Note, Proposal, Rewrite

YEARS = range(1000, 9000)

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")
_TYPES: list[tuple[type, type]] = [(models.BooleanField, bool), (models.IntegerField, int)]


class Ids:
    """The new id of each of an archive's rows. Nothing outside the archive can be named."""

    def __init__(self) -> None:
        self._new: dict[str, UUID] = {}
        self._of: dict[Table, set[str]] = defaultdict(set)

    def add(self, table: Table, old: object, new: UUID) -> None:
        if not (isinstance(old, str) and AN_ID.fullmatch(old)) or old in self._new:
            raise ValueError("it is missing, malformed or used twice")
        self._new[old] = new
        self._of[table].add(old)

    def count(self, table: Table) -> int:
        return len(self._of[table])

    def of(self, table: Any, old: str) -> UUID:
        if old not in self._of[table]:
            raise ValueError(f"no {table._meta.verbose_name} in the archive has that id")
        return self._new[old]

    def or_unused(self, old: str) -> UUID:
        """For an id whose row may have been deleted since."""
        return self._new.get(old) or uuid4()

    def within(self, text: str) -> str:
        return AN_ID.sub(lambda found: str(self._new.get(found[0], found[0])), text)


def read(column: Field, value: Any, ids: Ids) -> Any:
    """Raises ValueError, with the fault, for a value that this column cannot hold."""
    if value is None:
        if column.null:
            return None
        raise ValueError("it is missing")
    if isinstance(column, models.JSONField):
        return _json(column, value, ids)
    _require_kind(value, next((kind for field, kind in _TYPES if isinstance(column, field)), str))
    if column.is_relation:
        return ids.of(column.related_model, value)
    if isinstance(column, models.UUIDField):
        return ids.or_unused(value)
    if isinstance(column, models.DateField):
        return _moment(column, value)
    _check(column, value)
    return ids.within(value) if column.name == "once" else value


def _require_kind(value: object, kind: type) -> None:
    if type(value) is not kind:
        raise ValueError("it is the wrong kind of value")


def _check(column: Field, value: str | int) -> None:
    if abs(value) > MAX_NUMBER if isinstance(value, int) else _UNSTORABLE.search(value):
        raise ValueError("it cannot be stored")
    if column.choices and value not in dict(column.flatchoices) and (value or not column.blank):
        raise ValueError("it is not one of the choices")
    try:
        column.run_validators(value)
    except ValidationError as fault:
        raise ValueError(fault.messages[0].rstrip(".")) from None


def _moment(column: Field, text: str) -> date:
    is_time = isinstance(column, models.DateTimeField)
    moment = datetime.fromisoformat(text) if is_time else date.fromisoformat(text)
    if moment.year not in YEARS or getattr(moment, "tzinfo", UTC) is None:
        raise ValueError("it is not a likely date, or lacks its time zone")
    return moment


def _json(column: Field, value: Any, ids: Ids) -> Any:
    if (usual := column.get_default()) is not None:
        _require_kind(value, type(usual))
    if not value:
        return value
    if column.model is Event and "changes" in value:
        value = value | {"changes": [_change(each, ids) for each in value["changes"]]}
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    if _UNSTORABLE.search(text) or _ESCAPED_NUL.search(text):
        raise ValueError("it cannot be stored")
    return json.loads(ids.within(text))


def _change(kept: dict[str, Any], ids: Ids) -> dict[str, Any]:
    """An undo writes a kept edit straight to its row, so it is checked like a row's own value."""
    change = Change(**kept)
    column = layout.edited_column(kept) if isinstance(change.model, str) else None
    if column is None or (_is_settled(column) and not (change.rewrite and change.is_free_text)):
        raise ValueError("it keeps an edit to something that no undo may change")
    for value in (change.before, change.after):
        read(column, value, ids)
    # A row that is not in the archive gets an id that names nothing on this install.
    renamed = ["id"] if change.rewrite is None else ["id", "rewrite"]
    if change.rewrite is not None and not change.is_free_text:
        raise ValueError("it keeps words for something that holds none")
    return kept | {key: str(ids.or_unused(kept[key])) for key in renamed}


def _is_settled(column: Field) -> bool:
    """History, what is counted from it, and what makes a row the thing that it is."""
    if column.model is Proposal and column.name in ("price", "decider"):  # a quote sets them
        return False
    if column.model in (Account, Proposal):
        return column.name not in ("ceiling", "status", "answer", "resolved_at")
    is_history = column.model in (Batch, Draw, Entry, Event, Note, Rewrite)
    return is_history or column.name in ("id", "kind", "last_event", "slug")
