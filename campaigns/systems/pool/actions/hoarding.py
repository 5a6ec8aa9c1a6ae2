"""What keeps the pool moving. None of it spends a token."""

from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.systems.pool.actions.tokens import for_the_players
from campaigns.systems.pool.events import POOL_BREAK, POOL_NPC_ROLL, POOL_PASS, POOL_RESUME
from campaigns.systems.pool.queries import hoarding as queries
from campaigns.systems.pool.queries.moves import moves
from rules import hoarding as rules
from rules.errors import Refusal
from rules.systems import System


class NotDue(Refusal):
    code = "not_due"

    def __init__(self) -> None:
        super().__init__("No table Fortune is due, so there is nothing to pass on.")


@action(access.member, System.POOL, name="pass_roll")
def pass_roll(books: Books) -> None:
    """A player's roll goes by with no Fortune spent on it, though the hour is up."""
    session = guards.tonight(books)
    player = for_the_players(books, session)
    hour = queries.hour(moves(session), books.now, books.campaign.rulings)
    if not hour.is_due:
        raise NotDue
    rules.check_pass(hour.passes)
    left = rules.rolls_left(hour.passes + 1)
    rolls = "The next roll" if left == 1 else f"One of the next {left} rolls"
    summary = f"{rolls} must spend table Fortune"
    books.record(POOL_PASS, "Passed on a roll", about=player, session=session, summary=summary)


@action(access.runs_tonight, System.POOL, name="start_break")
def start_break(books: Books) -> None:
    session = guards.tonight(books)
    if queries.current_break(moves(session)):
        raise AlreadyDone("The table is already on a break.")
    books.record(POOL_BREAK, "A break began", session=session, summary="The hour clock is stopped")


@action(access.runs_tonight, System.POOL, name="end_break")
def end_break(books: Books) -> None:
    session = guards.tonight(books)
    if not (began := queries.current_break(moves(session))):
        raise AlreadyDone("The table is not on a break.")
    books.record(POOL_RESUME, "The break ended", session=session, rests_on_id=began.event_id)


@action(access.runs_tonight, System.POOL, name="count_npc_roll")
def count_npc_roll(books: Books) -> None:
    """Private, so that the players cannot tell when the GM's hand is forced."""
    session = guards.tonight(books)
    count = queries.npc_count(session)
    count.note(POOL_NPC_ROLL)
    books.record(
        POOL_NPC_ROLL,
        f"NPC roll {count.rolls} {'in this' if count.in_combat else 'outside'} combat",
        session=session,
        summary="It calls for Calamity" if count.prompts_gm else "",
    )
