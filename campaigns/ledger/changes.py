"""Edits to ordinary rows, such as a rename, kept in their event for an undo to restore."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any, Self, cast
from uuid import UUID

from django.apps import apps
from django.db import models

from campaigns.ledger.events import NOTES_REDACT
from campaigns.models import (
    Campaign,
    Event,
    Note,
    Proposal,
    Rewrite,
    Schedule,
    Session,
    SpecialCard,
)

# An event can never be edited, so the words of these fields are kept in a `Rewrite` instead.
FREE_TEXT = {
    Session._meta.label: "notes",
    Schedule._meta.label: "place",
    SpecialCard._meta.label: "note",
    Note._meta.label: "text",
}
_TO_CAMPAIGN: dict[type[models.Model], str] = {Campaign: "pk", Note: "event__campaign"}


@dataclass(frozen=True)
class Change:
    model: str
    id: str
    field: str
    before: Any
    after: Any
    rewrite: str | None = None

    @classmethod
    def of(cls, row: models.Model, name: str, before: object) -> Self:
        field = cast("models.Field[Any, Any]", row._meta.get_field(name))
        after = getattr(row, field.attname)
        return cls(row._meta.label, str(row.pk), field.attname, _plain(before), _plain(after))

    @property
    def target(self) -> tuple[str, str]:
        return self.id, self.field

    @property
    def row_id(self) -> UUID:
        return UUID(self.id)

    @property
    def is_free_text(self) -> bool:
        return FREE_TEXT.get(self.model) == self.field

    def keep_in(self, event: Event) -> None:
        kept = asdict(self)
        del kept["rewrite"]
        if self.is_free_text:
            words = event.campaign.rewrites.create(
                row=self.id, before=self.before, after=self.after
            )
            kept |= {"before": "", "after": "", "rewrite": str(words.pk)}
        event.details.setdefault("changes", []).append(kept)

    def is_redacted(self, number: int, redacted: dict[str, int]) -> bool:
        """Whether its words were erased after the event of that number. See `redactions`."""
        return self.is_free_text and number < redacted.get(self.id, 0)

    def can_take_back(self, value: object) -> bool:
        """Whether the field holds what this change left, or is already as an undo leaves it."""
        # An undo retires a row anew, so only the fact is the same, and not the moment.
        still_retired = self.field == "retired_at" and bool(value and self.after)
        return still_retired or _plain(value) in (self.after, self.before)

    def take_back(self, campaign: UUID) -> bool:
        """False, with nothing written, if something else has since changed the field."""
        if self.rewrite:
            words = Rewrite.objects.filter(campaign=campaign, pk=self.rewrite).values(
                "before", "after"
            )
            return any(replace(self, rewrite=None, **each).take_back(campaign) for each in words)
        return take_back_together([self], campaign)


def take_back_together(newest_first: Sequence[Change], campaign: UUID) -> bool:
    """Edits to one row, in one write, since a constraint may tie its fields to each other."""
    model = apps.get_model(newest_first[0].model)
    own = models.Q((_TO_CAMPAIGN.get(model, "campaign"), campaign))
    rows = model._default_manager.filter(own, pk=newest_first[0].id)
    if (values := rows.values(*{change.field for change in newest_first}).first()) is None:
        return False
    for change in newest_first:
        if not change.can_take_back(values[change.field]):
            return False
        values[change.field] = change.before
    rows.update(**values)
    return True


def kept_in(event: Event) -> Iterator[Change]:
    return (Change(**change) for change in event.details.get("changes", ()))


def restored_by_undoing(event: Event) -> list[Change]:
    """Not a request's state. That follows from all that still stands, and is settled afresh."""
    state = Proposal._meta.label, "status"
    return [change for change in kept_in(event) if (change.model, change.field) != state]


def redactions(campaign: UUID) -> dict[str, int]:
    """The rows whose free text the host has erased, each with the latest event that did so."""
    events = Event.objects.filter(campaign=campaign, action=NOTES_REDACT).order_by("number")
    return {details["row"]: number for details, number in events.values_list("details", "number")}


def _plain(value: object) -> Any:
    return json.loads(json.dumps(value, default=_text))


def _text(value: object) -> str:
    if isinstance(value, models.Model):
        return str(value.pk)
    if isinstance(value, date | UUID):
        return str(value)
    raise TypeError(f"A change cannot keep {value!r}.")
