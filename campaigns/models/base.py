from collections.abc import Collection
from enum import StrEnum
from typing import Any, Self
from uuid import uuid4

from django.db import models
from django.db.models.base import ModelState


class Record(models.Model):
    """Anything that belongs to one campaign. Its id appears in URLs, so it cannot be guessed."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT)

    class Meta:
        abstract = True

    @classmethod
    def from_db(  # type: ignore[override]  # The stubs describe Django 6.1.
        cls, db: str | None, field_names: Collection[str], values: Collection[Any]
    ) -> Self:
        """Skips `__init__`, whose signals and checks cost more than reading the row."""
        row = cls.__new__(cls)
        row.__dict__.update(zip(field_names, values, strict=True))
        row._state = ModelState()
        row._state.adding, row._state.db = False, db
        return row


def choices(words: type[StrEnum]) -> list[tuple[str, str]]:
    return [(word.value, word.value.replace("-", " ").capitalize()) for word in words]
