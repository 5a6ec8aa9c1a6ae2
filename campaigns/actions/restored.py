"""What must hold of the rows that an undo has put back, since play went on in between."""

from collections.abc import Collection, Iterable

from django.apps import apps

from campaigns.actions.campaigns import check_time_zone
from campaigns.ledger import changes
from campaigns.ledger.errors import CannotUndo
from campaigns.ledger.rows_after_undo import RowsAfterUndo
from campaigns.models import (
    Attendance,
    Campaign,
    Character,
    Event,
    Holder,
    Moment,
    Player,
    Session,
    Trait,
)
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import rules_of
from campaigns.queries.sheets import posted_lines
from rules import agreement, keys, names
from rules.errors import BadInput
from rules.systems import System

Named = Holder | Line | Moment | Trait
# Restoring one of these can put a row beside others that it has never been compared with.
_NAMING = ("name", "player_id", "retired", "retired_at")


def check(undone: Collection[Event]) -> None:
    """Once the rows have been put back."""
    if edit := next(filter(_edits_rules, undone), None):
        _check_rules_after(edit)
    check_rows(undone, RowsAfterUndo())


def check_rows(undone: Collection[Event], rows: RowsAfterUndo) -> None:
    for event in undone:
        for change in changes.kept_in(event):
            row = rows.edited_by(change) if change.field in (*_NAMING, "status", "number") else None
            if isinstance(row, Holder | Line | Moment) or (
                isinstance(row, Trait) and change.field == "name"
            ):
                _check_name(event, row, rows)
            elif isinstance(row, Session) and change.field == "number":
                _check_number(event, row, rows)
            elif isinstance(row, Attendance):
                _check_attendance(event, row, undone, rows)


def check_rules(campaign: Campaign) -> None:
    """Reads what every page reads, and so refuses a value that would break them all.

    It also refuses lines that contradict each other, as a rules file would be.
    """
    check_time_zone(campaign.time_zone)
    for system in campaign.systems:
        keys.check_choice(system, System.known())
    agreement.check_all(rules_of(campaign))


def _edits_rules(event: Event) -> bool:
    edited = (apps.get_model(change.model) for change in changes.kept_in(event))
    return any(issubclass(model, Campaign | Line | Moment) for model in edited)


def _check_rules_after(event: Event) -> None:
    """Another line may have come to rely on this one, or an archive may have been edited."""
    try:
        check_rules(Campaign.objects.get(pk=event.campaign_id))
    except BadInput as fault:
        raise CannotUndo(f"“{event}” cannot be undone. {fault}") from None


def _check_name(event: Event, row: Named, rows: RowsAfterUndo) -> None:
    if not _holds_its_name(row):
        return
    peers = (rows.of(each) for each in _peers(row, rows) if each != row)
    if names.namesake(row.name, (each for each in peers if _is_beside(each, row))):
        raise CannotUndo(
            f"“{event}” cannot be undone while there is another “{row}”. Rename that one first."
        )


def _holds_its_name(row: Named) -> bool:
    """A trait does so even off the sheet, since it comes back by that name."""
    if isinstance(row, Trait):
        return True
    return not (row.retired_at if isinstance(row, Holder) else row.retired)


def _is_beside(other: Named, row: Named) -> bool:
    if isinstance(other, Character) and isinstance(row, Character):
        return other.player_id == row.player_id and _holds_its_name(other)
    return _holds_its_name(other)


def _peers(row: Named, rows: RowsAfterUndo) -> Iterable[Named]:
    if isinstance(row, Player):
        return Player.objects.filter(campaign=row.campaign_id)
    if isinstance(row, Character):
        return [*Character.objects.filter(player=row.player_id), *rows.edited(Character)]
    if isinstance(row, Trait):
        return Trait.objects.filter(character=row.character_id, kind=row.kind)
    return row.siblings


def _check_number(event: Event, row: Session, rows: RowsAfterUndo) -> None:
    held = Session.objects.filter(campaign=row.campaign_id).exclude(status=Session.Status.CANCELLED)
    others = held.filter(number=row.number).exclude(pk=row.pk)
    if any(rows.of(other).number == row.number for other in others):
        raise CannotUndo(
            f"“{event}” cannot be undone while there is another {row}. Renumber that one first."
        )


def _check_attendance(
    event: Event, row: Attendance, undone: Collection[Event], rows: RowsAfterUndo
) -> None:
    if row.status == Attendance.Status.PRESENT and rows.of(row.player).retired_at:
        raise CannotUndo(f"“{event}” cannot be undone: {row.player} has since been retired.")
    if row.status == Attendance.Status.ABSENT and any(
        line.player_id == row.player_id and line not in undone for line in posted_lines(row.session)
    ):
        raise CannotUndo(
            f"“{event}” cannot be undone while {row.player} has awards for {row.session}. "
            "Take them off its sheet first."
        )
