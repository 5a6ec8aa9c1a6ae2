"""What a buyer typed, such as a wish, in an event's label and details.

An event can never be edited, so it stores a gap where the words go, and its note holds them.
Reading the event fills the gap, so that pages need not know, and the host can still redact them.
"""

import re
from typing import Any

from django.db import models
from django.db.models.query_utils import DeferredAttribute

GAP = "⟨words⟩"


def taken_out(value: Any, words: str) -> Any:
    """`value` is a label, or an event's details."""
    if isinstance(value, dict):
        return {key: taken_out(each, words) for key, each in value.items()}
    whole = rf"(?<![\w-]){re.escape(words)}(?![\w-])"
    return re.sub(whole, GAP, value) if isinstance(value, str) else value


def put_back(value: Any, words: str | None) -> Any:
    if isinstance(value, dict):
        return {key: put_back(each, words) for key, each in value.items()}
    return value.replace(GAP, words) if words and isinstance(value, str) else value


class _WithWords(DeferredAttribute):
    def __get__(self, event: Any, cls: Any = None) -> Any:
        stored = super().__get__(event, cls)
        if event is None or GAP not in vars(event).get("label", ""):
            return stored
        return put_back(stored, event.note.words) if hasattr(event, "note") else stored

    def __set__(self, event: Any, value: Any) -> None:
        vars(event)[self.field.attname] = value


class _FilledIn(models.Field):
    descriptor_class = _WithWords

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        return vars(model_instance)[self.attname]

    def deconstruct(self) -> Any:
        """Its column is the plain field's, so migrations are told of no other."""
        name, _, args, kwargs = super().deconstruct()
        return name, f"django.db.models.{self.get_internal_type()}", args, kwargs


class LabelField(_FilledIn, models.CharField):
    pass


class DetailsField(_FilledIn, models.JSONField):
    pass
