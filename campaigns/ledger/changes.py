"""Edits to ordinary rows, such as a rename, kept in their event for an undo to restore."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any, Self, cast
from uuid import UUID

from django.apps import apps
from django.db import models

from campaigns.models import Event


@dataclass(frozen=True)
class Change:
    model: str
    id: str
    field: str
    before: Any
    after: Any

    @classmethod
    def of(cls, row: models.Model, name: str, before: object) -> Self:
        field = cast("models.Field[Any, Any]", row._meta.get_field(name))
        after = getattr(row, field.attname)
        return cls(row._meta.label, str(row.pk), field.attname, _plain(before), _plain(after))

    @property
    def target(self) -> tuple[str, str]:
        return self.id, self.field

    def keep_in(self, event: Event) -> None:
        event.details.setdefault("changes", []).append(asdict(self))

    def take_back(self) -> bool:
        """False, with nothing written, if the field no longer holds what this change left."""
        rows = apps.get_model(self.model)._default_manager.filter(pk=self.id)
        if _plain(rows.values_list(self.field, flat=True).first()) != self.after:
            return False
        rows.update(**{self.field: self.before})
        return True


def kept_in(event: Event) -> Iterator[Change]:
    return (Change(**change) for change in event.details.get("changes", ()))


def _plain(value: object) -> Any:
    return json.loads(json.dumps(value, default=_text))


def _text(value: object) -> str:
    if isinstance(value, models.Model):
        return str(value.pk)
    if isinstance(value, date | UUID):
        return str(value)
    raise TypeError(f"A change cannot keep {value!r}.")
