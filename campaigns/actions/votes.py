from campaigns.actions import access, guards, starters
from campaigns.ledger.books import Books
from campaigns.ledger.events import VOTE, Voted
from campaigns.ledger.kinds import Id
from campaigns.ledger.recording import SwitchedOff, action
from campaigns.models import AwardReason, Holder, Player, player_of
from campaigns.queries import votes
from rules.currency import StartedBy
from rules.errors import Refusal


class VotingClosed(Refusal):
    code = "voting_closed"


class CannotVote(Refusal):
    code = "cannot_vote"


@action(access.acts_for, name="vote")
def vote(books: Books, voter: Player, reason: AwardReason, *, choice: Holder) -> None:
    """It replaces the voter's earlier vote, which an undo brings back."""
    starters.require(reason, StartedBy.VOTE)
    if not reason.currency.is_used_in(books.campaign):
        raise SwitchedOff(reason.currency)
    if (session := votes.session_voted_on(books.campaign, books.session)) is None:
        raise guards.NoSession
    if votes.is_closed(session):
        raise VotingClosed(f"Voting is over, since the awards for {session} are posted.")
    chosen, came = player_of(choice), votes.candidates(session, reason)
    if voter not in came:
        raise CannotVote(f"Only the players who came to {session} have a vote.")
    if chosen == voter:
        raise CannotVote("You cannot vote for yourself.")
    if not came.get(chosen):
        raise CannotVote(f"{choice} cannot earn {reason.currency} at {session}. Choose another.")
    earlier = votes.cast_at(session).get((reason.pk, voter.pk))
    if earlier != chosen.pk:
        books.record(
            VOTE,
            f"{'Changed a vote' if earlier else 'Voted'}: {reason}",
            details=Voted(line=Id(str(reason.pk)), choice=Id(str(chosen.pk))),
            about=voter,
            session=session,
        )
