"""Who runs the campaign, and who has left it. Each change has an opposite, not an undo."""

from campaigns.actions import access, departures, discord_ties, guards, seats, starting_amounts
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import (
    ROLE_APPOINT,
    ROLE_HAND_OVER,
    ROLE_STEP_DOWN,
    SEAT_REINSTATE,
    SEAT_RETIRE,
)
from campaigns.ledger.recording import action
from campaigns.models import Link, Player, Session
from rules.errors import BadInput, Refusal

Role = Player.Role


class NeedsAnOwner(Refusal):
    code = "needs_an_owner"

    def __init__(self, owner: Player) -> None:
        super().__init__(f"{owner} owns this campaign, and has to hand it over first.")


def _own_or_owner(ask: Ask, seat: Player) -> None:
    if not (ask.player == seat and seat.is_gm):
        access.owner(ask)


@action(access.owner, name="appoint_gm")
def appoint_gm(books: Books, seat: Player) -> None:
    guards.not_retired(seat)
    if seat.is_gm:
        raise AlreadyDone(f"{seat} is already a GM.")
    if seat.is_guest:
        raise BadInput(f"{seat} is a guest. Give them a link first.")
    draft = books.record(ROLE_APPOINT, "Became a GM", about=seat)
    if seat.awaits_link:
        # The old link may have gone to the whole table, as a player's link safely can.
        seat.links.end()
        draft.event.summary = "The seat has a new link"
    draft.change(seat, role=Role.GM)


@action(_own_or_owner, name="step_down")
def step_down(books: Books, seat: Player) -> None:
    if seat.is_owner:
        raise NeedsAnOwner(seat)
    if not seat.is_gm:
        raise AlreadyDone(f"{seat} is not a GM.")
    draft = books.record(ROLE_STEP_DOWN, "Is no longer a GM", about=seat)
    seats.shut_out(books, seat)
    draft.change(seat, role=Role.PLAYER)
    seat.sessions_run.exclude(status=Session.Status.OPEN).update(gm_stepped_down=True)


@action(access.owner, name="hand_over", while_archived=True)
def hand_over(books: Books, heir: Player) -> None:
    """The former owner stays on as a GM."""
    guards.not_retired(heir)
    if heir.is_owner:
        raise AlreadyDone(f"{heir} already owns this campaign.")
    if heir.person_id is None:
        raise BadInput(f"{heir} has to take their seat by its link before they can own this.")
    draft = books.record(ROLE_HAND_OVER, "Became the owner", about=heir)
    # Only the owner may see a GM's link, and the former owner has seen them all.
    Link.objects.filter(player__campaign=books.campaign, player__role=Role.GM).end()
    for former in books.campaign.players.filter(role=Role.OWNER):
        draft.event.summary = f"After {former}"
        draft.change(former, role=Role.GM)
    draft.change(heir, role=Role.OWNER)


@action(seats.manages, name="retire")
def retire(books: Books, seat: Player) -> None:
    _depart(books, seat, "Was retired")


@action(access.member, name="leave", while_archived=True)
def leave(books: Books) -> None:
    if books.actor is None:
        raise BadInput("Only someone with a seat can leave it.")
    _depart(books, books.actor, "Left the campaign")


@action(seats.manages, name="reinstate")
def reinstate(books: Books, seat: Player) -> None:
    """Whoever held the seat has it again, with all that it holds."""
    if not seat.retired_at:
        raise AlreadyDone(f"{seat} is not retired.")
    seats.require_unmerged(seat)
    seats.require_free(books, seat, seat.name)
    draft = books.record(SEAT_REINSTATE, "Was reinstated", about=seat)
    draft.change(seat, retired_at=None)
    starting_amounts.welcome(books, [seat])


def _depart(books: Books, seat: Player, label: str) -> None:
    if seat.retired_at:
        raise AlreadyDone(f"{seat} is already retired.")
    if seat.is_owner:
        raise NeedsAnOwner(seat)
    draft = books.record(SEAT_RETIRE, label, about=seat)
    seats.shut_out(books, seat)
    discord_ties.end_for(seat)
    draft.change(seat, retired_at=books.now)
    departures.player_drops_out(books, draft, seat)
