"""Rows as an undo would leave them, worked out in memory, so that a page can look ahead."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from django.apps import apps
from django.db.models import Field, Model

from campaigns.ledger import changes
from campaigns.ledger.changes import Change
from campaigns.ledger.errors import CannotUndo
from campaigns.models import Event
from campaigns.models.prepared import with_ids

M = TypeVar("M", bound=Model)


def changed_again(event: Event) -> CannotUndo:
    return CannotUndo(f"“{event}” cannot be undone: what it changed has changed again.")


class RowsAfterUndo:
    """Refuses an edit that something else has overtaken. It saves nothing."""

    def __init__(self, undone: Iterable[Event] = ()) -> None:
        self._rows: dict[str, Model] = {}
        for event in sorted(undone, key=lambda event: -event.number):
            for change in reversed(changes.restored_by_undoing(event)):
                # Only an edit, which goes too, or a redaction, which stays, rewrites free text.
                if not (change.is_free_text or self._take_back(change)):
                    raise changed_again(event)

    def edited_by(self, change: Change) -> Model | None:
        if change.id not in self._rows:
            model = apps.get_model(change.model)
            for row in with_ids(model, [change.row_id]):
                self._rows[change.id] = row
        return self._rows.get(change.id)

    def include(self, row: Model) -> None:
        """A row that the undo changes in some other way."""
        self._rows[str(row.pk)] = row

    def of(self, row: M) -> M:
        return cast(M, self._rows.get(str(row.pk), row))

    def edited(self, model: type[M]) -> list[M]:
        return [row for row in self._rows.values() if isinstance(row, model)]

    def _take_back(self, change: Change) -> bool:
        row = self.edited_by(change)
        if row is None or not change.can_take_back(getattr(row, change.field)):
            return False
        field = cast("Field[Any, Any]", row._meta.get_field(change.field))
        setattr(row, change.field, field.to_python(change.before))
        return True
