"""Awards that a player starts, which are paid at once or with the GM's yes."""

from campaigns.actions import access, proposals, starters
from campaigns.ledger.books import Books
from campaigns.ledger.recording import action
from campaigns.models import AwardReason, Holder, Proposal, player_of
from rules.currency import StartedBy


@action(access.acts_for, name="claim_award")
def claim_award(
    books: Books, holder: Holder, reason: AwardReason, *, amount: int | None = None, note: str = ""
) -> Proposal | None:
    """In the party's or the GM's currency, `holder` is the player who claims it for them."""
    starters.require(reason, StartedBy.CLAIM, StartedBy.REQUEST)
    points = starters.amount_for(reason, amount)
    waits = reason.started_by == StartedBy.REQUEST and not books.ask.is_gm
    if waits:
        with books.rehearsal() as trial:
            _pay(trial, holder, reason, points, note)
    else:
        _pay(books, holder, reason, points, note)
    if amount is None:
        starters.check_shown(books, reason, points)
    if not waits:
        return None
    return proposals.propose(
        books,
        Proposal.Kind.CLAIM,
        reason.name,
        proposer=player_of(holder),
        character=starters.character_in(holder),
        reason=reason,
        price=points,
        note=note,
    )


@action(proposals.accepts(Proposal.Kind.CLAIM), name="approve_claim")
def approve_claim(books: Books, proposal: Proposal, *, amount: int | None = None) -> None:
    """Pays what was claimed, or another `amount` that the award allows."""
    reason, claimed = proposal.award, proposal.price
    points = claimed if amount in (None, claimed) else starters.amount_for(reason, amount)
    answer = "" if points == claimed else f"{points:,} in place of {claimed:,}"
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED, answer)
    _pay(books, proposals.holder_in(proposal), reason, points, proposal.note)


def _pay(books: Books, holder: Holder, reason: AwardReason, points: int, note: str) -> None:
    starters.pay(books, holder, reason, points, f"Claimed: {reason}", note)
