"""Whether a fight is on. Initiative and the pool's count of NPC rolls both follow it."""

from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Session
from campaigns.systems.combat.events import COMBAT_END, COMBAT_START
from campaigns.systems.combat.queries.encounters import current_combat
from rules.systems import System


@action(access.runs_tonight, name="start_combat")
def start_combat(books: Books) -> None:
    session = _tonight(books)
    if current_combat(session):
        raise AlreadyDone("A combat is already on. End it first.")
    books.record(COMBAT_START, "Combat started", session=session)


@action(access.runs_tonight, name="end_combat")
def end_combat(books: Books) -> None:
    session = _tonight(books)
    if not (start := current_combat(session)):
        raise AlreadyDone("No combat is on.")
    books.record(COMBAT_END, "Combat ended", session=session, rests_on=start)


def _tonight(books: Books) -> Session:
    guards.switched_on(books, System.COMBAT, System.POOL)
    return guards.tonight(books)
