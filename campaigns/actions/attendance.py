from campaigns.actions import access, guards, refills, seats, starting_amounts
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import ATTENDANCE
from campaigns.ledger.recording import action
from campaigns.models import Attendance, Character, Player, Session
from campaigns.queries.attendance import LABELS
from campaigns.queries.seating import usual_characters, who_came
from campaigns.queries.sheets import posted_lines
from rules.errors import BadInput, Refusal

MAX_PRESENT = 40
Status = Attendance.Status


class AlreadyAwarded(Refusal):
    code = "already_awarded"


@action(access.runs_session, name="arrive")
def arrive(books: Books, session: Session, *, players: list[Player], guest: str = "") -> None:
    """Latecomers. `guest` names someone who has no seat yet."""
    require_held(session)
    players = [*players, *(seats.seat(books, [guest], as_guests=True) if guest.strip() else [])]
    if not players:
        raise BadInput("Choose who has arrived, or name a guest.")
    if session.gm in players:
        raise BadInput(f"{session.gm} is the GM of {session}.")
    known = {row.player_id: row for row in session.attendances.filter(player__in=players)}
    for row in known.values():
        _mark(books, session, row, Status.PRESENT)
    for row in admit(books, session, [player for player in players if player.pk not in known]):
        draft = books.record(ATTENDANCE, LABELS[Status.PRESENT], about=row.player, session=session)
        draft.on_undo(row, status=Status.ABSENT)


def _runs_its_session(ask: Ask, row: Attendance) -> None:
    access.runs_session(ask, row.session)


def _is_theirs_to_choose(ask: Ask, row: Attendance) -> None:
    if not (row.player == ask.player and row.session.is_open):
        access.runs_session(ask, row.session)


def _its_status(ask: Ask, row: Attendance) -> list[Editable]:
    return [Editable("status", "Attendance", row.status, lambda status: Status(status).label)]


def _its_character(ask: Ask, row: Attendance) -> list[Editable]:
    return [Editable("character", "Character", row.character)]


@action(_runs_its_session, name="mark", edits=_its_status)
def mark(books: Books, row: Attendance, status: str) -> None:
    _mark(books, row.session, row, Status(status))


@action(_is_theirs_to_choose, name="play_character", edits=_its_character)
def play_character(books: Books, row: Attendance, character: Character) -> None:
    if not row.player.characters.in_play().filter(pk=character.pk).exists():
        raise BadInput(f"{character} is not one of {row.player}'s living characters.")
    draft = books.record(ATTENDANCE, f"Plays {character}", about=row.player, session=row.session)
    draft.change(row, character=character)
    if row.session.is_open:
        draft.change(character, chosen_at=books.now)


def admit(books: Books, session: Session, players: list[Player]) -> list[Attendance]:
    """A player's first arrival at a session, which alone brings its refills."""
    rows = enrol(books, session, players)
    if session.is_open and session.closed_at is None:
        refills.refill(books, session, rows)
    return rows


def enrol(books: Books, session: Session, players: list[Player]) -> list[Attendance]:
    players = [player for player in dict.fromkeys(players) if player.pk != session.gm_id]
    if session.attendances.count() + len(players) > MAX_PRESENT:
        raise BadInput(f"A session has at most {MAX_PRESENT} players.")
    for player in players:
        guards.not_retired(player)
    characters = usual_characters(players)
    rows = Attendance.objects.bulk_create(
        Attendance(
            campaign=books.campaign,
            session=session,
            player=player,
            character=characters.get(player.pk),
        )
        for player in players
    )
    starting_amounts.welcome(books, [*players, *characters.values()])
    return rows


def step_behind_screen(event: Draft, session: Session, gm: Player) -> None:
    draft = event  # scripts may pass it by its released name
    if row := session.attendances.came().filter(player=gm).first():
        _require_unawarded(session, row)
        draft.change(row, status=Status.ABSENT)
    else:
        # Undoing their absence would put the GM on their own sheet.
        absences = session.events.standing().filter(player=gm, label=LABELS[Status.ABSENT])
        draft.event.rests_on = absences.order_by("number").last()


def keep_characters(draft: Draft, session: Session) -> None:
    """Stores who was being played as the night ends, so that a later death changes nothing."""
    played = {row.pk: row.character for row in who_came(session)}
    for row in session.attendances.filter(pk__in=played).select_related("character"):
        if row.character != played[row.pk]:
            draft.change(row, character=played[row.pk])


def require_held(session: Session) -> None:
    if session.status == Session.Status.CANCELLED:
        raise BadInput(f"{session} was cancelled.")


def _mark(books: Books, session: Session, row: Attendance, status: Status) -> None:
    if row.status == status:
        raise AlreadyDone(f"{row.player} is already marked “{status.label.lower()}”.")
    if status == Status.ABSENT:
        _require_unawarded(session, row)
    elif row.player_id == session.gm_id:
        raise BadInput(f"{row.player} is the GM of {session}.")
    else:
        guards.not_retired(row.player)
    draft = books.record(ATTENDANCE, LABELS[status], about=row.player, session=session)
    draft.change(row, status=status)


def _require_unawarded(session: Session, row: Attendance) -> None:
    if any(line.player_id == row.player_id for line in posted_lines(session)):
        raise AlreadyAwarded(
            f"{row.player} has awards for {session}. Take them off its sheet first."
        )
