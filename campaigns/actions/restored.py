"""What must hold of the rows that an undo has put back, since play went on in between."""

from collections.abc import Collection, Iterator

from django.apps import apps
from django.db.models import Model

from campaigns.ledger import changes
from campaigns.ledger.errors import CannotUndo
from campaigns.models import Attendance, Character, Event, Holder, Player
from campaigns.models.currencies import Line
from campaigns.queries.sheets import posted_lines
from rules import names

# Restoring one of these can put a row beside others that it has never been compared with.
_NAMING = ("name", "player_id", "retired", "retired_at")


def check(undone: Collection[Event]) -> None:
    for event in undone:
        for row in _rows(event, _NAMING):
            if isinstance(row, Holder | Line):
                _check_name(event, row)
        for row in _rows(event, ["status"]):
            if isinstance(row, Attendance):
                _check_attendance(event, row, undone)


def _rows(event: Event, fields: Collection[str]) -> Iterator[Model]:
    for change in changes.kept_in(event):
        if change.field in fields:
            yield apps.get_model(change.model)._default_manager.get(pk=change.id)


def _check_name(event: Event, row: Holder | Line) -> None:
    in_use = _peers(row)
    namesake = names.namesake(row.name, (each for each in in_use if each != row))
    if namesake and row in in_use:
        raise CannotUndo(
            f"“{event}” cannot be undone while there is another “{row}”. Rename that one first."
        )


def _peers(row: Holder | Line) -> list[Holder | Line]:
    if isinstance(row, Player):
        return list(row.campaign.players.seated())
    if isinstance(row, Character):
        return list(row.player.characters.filter(retired_at=None))
    return list(row.siblings.filter(retired=False))


def _check_attendance(event: Event, row: Attendance, undone: Collection[Event]) -> None:
    if row.status == Attendance.Status.PRESENT and row.player.retired_at:
        raise CannotUndo(f"“{event}” cannot be undone: {row.player} has since been retired.")
    if row.status == Attendance.Status.ABSENT and any(
        line.player_id == row.player_id and line not in undone for line in posted_lines(row.session)
    ):
        raise CannotUndo(
            f"“{event}” cannot be undone while {row.player} has awards for {row.session}. "
            "Take them off its sheet first."
        )
