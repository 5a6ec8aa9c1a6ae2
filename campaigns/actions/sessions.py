from datetime import date
from typing import Any

from campaigns import registry
from campaigns.actions import access, attendance, guards, refills
from campaigns.actions.occurrences import Faces
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import (
    SESSION_CANCEL,
    SESSION_CLOSE,
    SESSION_EDIT,
    SESSION_RECORD,
    SESSION_REOPEN,
    SESSION_START,
)
from campaigns.ledger.recording import action
from campaigns.ledger.reversal import reverse
from campaigns.models import Player, Session
from campaigns.models.sessions import MAX_SESSION_NOTES
from campaigns.queries.next_game import expected_players, next_game
from campaigns.queries.sessions import next_number, was_followed
from rules import names
from rules.errors import BadInput, Refusal, check_range

MAX_NUMBER = 100_000
FIRST_DAY, LAST_DAY = date(1970, 1, 1), date(2200, 1, 1)
Status = Session.Status


class SessionInUse(Refusal):
    code = "session_in_use"


@action(access.gm, name="start_session")
def start_session(
    books: Books,
    *,
    gm: Player,
    present: list[Player] | None = None,
    number: int | None = None,
    dice: Faces | None = None,
) -> Session:
    """Without `present`, it seats those who are expected at the next game.

    `dice` are what real dice showed, for any that are rolled as a session starts.
    """
    _require_none_open(books)
    if present is None:
        present = expected_players(books.campaign, next_game(books.campaign, books.now))
    session = _create(books, gm, number, status=Status.OPEN, date=books.today, started_at=books.now)
    books.record(SESSION_START, f"{session} started", session=session)
    refills.open_with(books, session, attendance.enrol(books, session, present), dice)
    for system in registry.in_use(books.campaign):
        if system.on_session_start:
            system.on_session_start(books, session)
    return session


@action(access.gm, name="record_session")
def record_session(
    books: Books, *, day: date, gm: Player, present: list[Player], number: int | None = None
) -> Session:
    """A night that is already over. Nothing refills or lapses for it."""
    _check_day(books, day)
    session = _create(books, gm, number, status=Status.RECORDED, date=day)
    books.record(SESSION_RECORD, f"{session} recorded", session=session)
    attendance.admit(books, session, present)
    return session


def _its_details(ask: Ask, session: Session) -> list[Editable]:
    return [
        Editable("notes", "Notes", session.notes),
        Editable("day", "Date", session.date),
        Editable("number", "Session number", session.number),
        Editable("gm", "GM for the night", session.gm),
    ]


@action(access.runs_session, name="edit_session", edits=_its_details)
def edit_session(
    books: Books, session: Session, *, day: date, number: int, gm: Player, notes: str
) -> None:
    attendance.require_held(session)
    if day != session.date:
        _check_day(books, day)
    if number != session.number:
        _check_number(books, number)
    draft = books.record(SESSION_EDIT, f"Edited the details of {session}", session=session)
    if gm != session.gm:
        access.gm(books.ask)
        guards.not_retired(gm)
        attendance.step_behind_screen(draft, session, gm)
        draft.change(session, gm_stepped_down=False)
        # Its opposite is another edit. An undo would let the night's GM pick a successor.
        draft.event.label, draft.event.is_final = f"{gm} is the GM of {session}", True
    notes = names.note(notes, "The session's notes", MAX_SESSION_NOTES)
    draft.change(session, date=day, number=number, gm=gm, notes=notes)


@action(access.runs_session, name="close_session")
def close_session(books: Books, session: Session) -> None:
    if not session.is_open:
        raise AlreadyDone(f"{session} is already over.")
    close(books, session)


@action(access.runs_session, name="reopen_session")
def reopen_session(books: Books, session: Session) -> None:
    _require_none_open(books)
    if session.status != Status.CLOSED:
        raise BadInput(f"{session} was never played live, so it cannot be reopened.")
    if was_followed(session):
        access.gm(books.ask)
    draft = books.record(SESSION_REOPEN, f"{session} reopened", session=session)
    draft.change(session, status=Status.OPEN)


@action(access.gm, name="cancel_session")
def cancel_session(books: Books, session: Session) -> None:
    """For a session started by mistake. It takes back what the start itself did."""
    attendance.require_held(session)
    counted = session.events.standing().filter(entries__isnull=False).distinct()
    if played := counted.exclude(action__in=refills.ACTIONS).first():
        raise SessionInUse(f"“{played}” happened in {session}. Undo that first, or just end it.")
    reverse(books, counted, f"{session} was cancelled")
    draft = books.record(SESSION_CANCEL, f"{session} cancelled", session=session)
    draft.change(session, status=Status.CANCELLED)


def close(books: Books, session: Session) -> None:
    if session.closed_at is None:
        refills.lapse(books, session)
        for system in registry.in_use(books.campaign):
            if system.on_session_end:
                system.on_session_end(books, session)
    draft = books.record(SESSION_CLOSE, f"{session} ended", session=session)
    attendance.keep_characters(draft, session)
    draft.change(session, status=Status.CLOSED, closed_at=session.closed_at or books.now)


def _create(books: Books, gm: Player, number: int | None, **fields: Any) -> Session:
    guards.not_retired(gm)
    if number is None:
        number = next_number(books.campaign)
    _check_number(books, number)
    return books.campaign.sessions.create(gm=gm, number=number, **fields)


def _require_none_open(books: Books) -> None:
    if books.session:
        raise AlreadyDone(f"{books.session} is still on. End it first.")


def _check_number(books: Books, number: int) -> None:
    check_range("A session's number", number, 0, MAX_NUMBER)
    if books.campaign.sessions.held().filter(number=number).exists():
        raise AlreadyDone(f"There is already a session {number}.")


def _check_day(books: Books, day: date) -> None:
    if not FIRST_DAY <= day < LAST_DAY:
        raise BadInput(f"{day.year} does not look like the year of a session.")
    if day > books.today:
        raise BadInput(f"{day.day} {day:%B %Y} has not come yet. Check the date.")
