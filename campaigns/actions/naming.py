"""Whose names must differ. An action checks before it writes, and an undo afterwards."""

from collections.abc import Iterable, Iterator

from django.apps import apps

from campaigns.ledger import changes
from campaigns.ledger.errors import CannotUndo
from campaigns.models import Character, Event, Holder, Player
from campaigns.models.currencies import Line
from rules import names

# Restoring one of these can put a row beside others that it has never been compared with.
_FIELDS = ("name", "player_id", "retired", "retired_at")


def require_distinct(undone: Iterable[Event]) -> None:
    """Someone may have taken a name in the time that it was free."""
    for event in undone:
        for row in _restored(event):
            in_use = _peers(row)
            if row in in_use and names.namesake(row.name, (each for each in in_use if each != row)):
                raise CannotUndo(
                    f"“{event}” cannot be undone while there is another “{row}”. "
                    "Rename that one first."
                )


def _restored(event: Event) -> Iterator[Holder | Line]:
    for change in changes.kept_in(event):
        if change.field in _FIELDS:
            row = apps.get_model(change.model)._default_manager.get(pk=change.id)
            if isinstance(row, Holder | Line):
                yield row


def _peers(row: Holder | Line) -> list[Holder | Line]:
    if isinstance(row, Player):
        return list(row.campaign.players.seated())
    if isinstance(row, Character):
        return list(row.player.characters.filter(retired_at=None))
    return list(row.siblings.filter(retired=False))
