"""What must hold of the rows that an undo has put back, since play went on in between."""

from collections.abc import Collection, Iterator

from django.apps import apps
from django.db.models import Model

from campaigns.actions.campaigns import check_time_zone
from campaigns.ledger import changes
from campaigns.ledger.errors import CannotUndo
from campaigns.models import Attendance, Campaign, Character, Event, Holder, Player
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import rules_of
from campaigns.queries.sheets import posted_lines
from rules import keys, names
from rules.errors import BadInput
from rules.systems import System

# Restoring one of these can put a row beside others that it has never been compared with.
_NAMING = ("name", "player_id", "retired", "retired_at")


def check(undone: Collection[Event]) -> None:
    if edit := next(filter(_edits_rules, undone), None):
        _check_rules_after(edit)
    for event in undone:
        for row in _rows(event, _NAMING):
            if isinstance(row, Holder | Line):
                _check_name(event, row)
        for row in _rows(event, ["status"]):
            if isinstance(row, Attendance):
                _check_attendance(event, row, undone)


def check_rules(campaign: Campaign) -> None:
    """Reads what every page reads, and so refuses a value that would break them all."""
    check_time_zone(campaign.time_zone)
    for system in campaign.systems:
        keys.check_choice(system, list(System))
    rules_of(campaign)


def _edits_rules(event: Event) -> bool:
    edited = (apps.get_model(change.model) for change in changes.kept_in(event))
    return any(issubclass(model, Campaign | Line) for model in edited)


def _check_rules_after(event: Event) -> None:
    """Play keeps only sound values for an undo, but an archive may have been edited."""
    try:
        check_rules(Campaign.objects.get(pk=event.campaign_id))
    except BadInput as fault:
        raise CannotUndo(f"“{event}” cannot be undone. {fault}") from None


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
