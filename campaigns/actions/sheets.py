"""Posting an award sheet. Posting it again amends it by the difference."""

from collections.abc import Iterator, Mapping
from uuid import UUID

from campaigns import registry
from campaigns.actions import access, attendance, awards, corrections, sessions
from campaigns.ledger.books import Books
from campaigns.ledger.errors import CannotUndo, ShownFirst
from campaigns.ledger.events import SHEET_LINE
from campaigns.ledger.recording import action
from campaigns.ledger.reversal import reverse
from campaigns.models import AwardReason, Event, Session
from campaigns.queries import sheets, snapshots
from campaigns.queries.awards import given_at
from campaigns.queries.sheets import Cell, Cells, Sheet
from campaigns.queries.snapshots import Snapshot
from rules import currency as rules
from rules.errors import BadInput, Refusal
from rules.words import counted, listed

MOST_CHANGES_TOLD = 8


class StaleSheet(Refusal):
    code = "stale_sheet"

    def __init__(self) -> None:
        super().__init__(
            "This sheet has changed since you opened it, perhaps in another tab. "
            "Nothing was saved: reload it to see what stands now."
        )


class SheetChanged(ShownFirst):
    code = "sheet_changed"
    answer = "Post it with these changes"

    def __init__(self, changes: list[str]) -> None:
        told, untold = changes[:MOST_CHANGES_TOLD], changes[MOST_CHANGES_TOLD:]
        more = [f"That leaves {counted(len(untold), 'other change')}."] if untold else []
        super().__init__(" ".join(["This sheet has changed since you opened it.", *told, *more]))


@action(access.runs_session, name="post_sheet")  # type: ignore[arg-type]  # No column is called “books”.
def post_sheet(
    books: Books,
    session: Session,
    *,
    version: str,
    cells: Cells,
    shown: Snapshot | None = None,
    warn_of_repeats: bool = False,
    **columns: int | None,
) -> None:
    """`columns` are the systems' own, such as `unused_cards`. One left out stays as it was paid.

    Given what a page has `shown`, a sheet that has changed since is asked about, not refused.
    """
    attendance.require_held(session)
    sheet = sheets.for_session(session)
    if shown:
        typed = cells | {name: value or 0 for name, value in columns.items()}
        cells = confirm_changes(books, sheet, shown, snapshot(session, sheet), typed)
        columns = {each.name: cells.pop(each.name, None) for each in registry.sheet_columns()}
    else:
        check_current(sheet, version, cells)
    warnings = [*_shared_honours(sheet, cells), *_early_anniversaries(session, sheet, cells)]
    if warn_of_repeats:
        warnings += _repeats(session, sheet, cells)
    if warnings:
        books.confirm(awards.Unusual(" ".join(warnings)))
    settle(books, sheet, cells)
    pay_columns(books, sheet, columns)
    session.attendances.came().update(was_on_sheet=True)
    if session.is_open:
        sessions.close(books, session)


@action(access.runs_session, name="undo_sheet")
def undo_sheet(books: Books, session: Session, reason: str = "") -> None:
    if not (lines := sheets.posted_lines(session)):
        raise CannotUndo(f"No awards stand for {session}.")
    corrections.take_back(books, lines, reason)


def check_current(sheet: Sheet, version: str, cells: Cells) -> None:
    if version != sheet.version:
        raise StaleSheet
    if cells.keys() - {cell.name for cell in sheet.cells}:
        raise BadInput("Only those on the sheet can earn its awards.")


def confirm_changes(
    books: Books, sheet: Sheet, shown: Snapshot, now: Snapshot, typed: Cells
) -> Cells:
    """What to post, once whoever was shown an older sheet has agreed to the new one."""
    if changes := snapshots.changes(sheet, shown, now, typed):
        books.confirm(SheetChanged(changes))
    return snapshots.merged(sheet, shown, now, typed)


def snapshot(session: Session, sheet: Sheet) -> Snapshot:
    shown = snapshots.take(sheet, sheet.starting_values)
    for column in registry.sheet_columns():
        shown = column.add_to(shown, session)
    return shown


def pay_columns(books: Books, sheet: Sheet, values: Mapping[str, int | None]) -> None:
    known = {column.name: column for column in registry.sheet_columns()}
    for name, value in values.items():
        if name not in known:
            raise BadInput(f"A sheet has no column called “{name}”.")
        known[name].pay(books, sheet, value)


def settle(books: Books, sheet: Sheet, cells: Cells) -> None:
    """Reverses and replaces just the lines that differ from `cells`."""
    changed = _changed(sheet, cells)
    books.load(cell.holder for cell in changed)
    reverse(books, [cell.posted for cell in changed if cell.posted], "The sheet was amended")
    for cell in changed:
        if value := cells.get(cell.name):
            reason = cell.reason
            amount = sheets.amount_of(reason, value)
            rules.check_award(reason.rule, amount)
            draft = awards.pay(
                books,
                cell.holder,
                reason.currency,
                amount,
                SHEET_LINE,
                f"{reason} × {value}" if reason.repeatable and value > 1 else reason.name,
                reason=reason,
                details={"value": value, "amount": amount, "routine": reason.routine},
                **_as_announced(reason),
                once=f"sheet:{sheet.occasion.pk}:{cell.name}",
                **sheet.occasion_field,
            )
            if isinstance(cell.row, sheets.Row):
                draft.event.player = cell.row.player


def _as_announced(reason: AwardReason) -> dict[str, bool]:
    """Everyone may see who won a vote, even in points whose other awards are private."""
    return {"is_private": False} if reason.started_by == rules.StartedBy.VOTE else {}


def _changed(sheet: Sheet, cells: Cells) -> list[Cell]:
    return [
        cell
        for cell in sheet.cells
        if cells.get(cell.name, 0) != cell.posted_value
        or (cell.posted and cell.holder.pk != _paid_by(cell.posted))
    ]


def _paid_by(line: Event) -> UUID | None:
    return line.sharedholder_id or line.character_id or line.player_id


def _newly_given(sheet: Sheet, cells: Cells, rarity: rules.Rarity) -> list[Cell]:
    return [
        cell
        for cell in sheet.cells
        if cell.reason.rarity == rarity and cells.get(cell.name) and not cell.posted
    ]


def _repeats(session: Session, sheet: Sheet, cells: Cells) -> Iterator[str]:
    new = [(c.holder, c.reason) for c in sheet.cells if cells.get(c.name) and not c.posted]
    return awards.repeated(new, given_at(session, sheet.reasons))


def _shared_honours(sheet: Sheet, cells: Cells) -> Iterator[str]:
    for reason in dict.fromkeys(
        c.reason for c in _newly_given(sheet, cells, rules.Rarity.ONE_PLAYER)
    ):
        winners = [c.holder for c in sheet.cells if c.reason == reason and cells.get(c.name)]
        if len(winners) > 1:
            yield f"“{reason}” usually goes to one player, but {listed(winners)} have it."


def _early_anniversaries(session: Session, sheet: Sheet, cells: Cells) -> Iterator[str]:
    given = _newly_given(sheet, cells, rules.Rarity.YEARLY)
    return awards.early_anniversaries(session.date, ((cell.holder, cell.reason) for cell in given))
