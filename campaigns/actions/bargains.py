"""The GM offers points with strings attached. The player takes them, or refuses at a price."""

from campaigns.actions import access, awards, guards, proposals, starters
from campaigns.ledger.books import Books
from campaigns.ledger.events import BARGAIN_REFUSED
from campaigns.ledger.recording import action
from campaigns.models import AwardReason, Holder, Proposal, player_of
from campaigns.queries.starters import why_no_refusing
from rules.currency import StartedBy
from rules.errors import NotAllowed, Refusal
from rules.words import moved


class CannotRefuse(Refusal):
    code = "cannot_refuse"


@action(access.runs_tonight, name="offer_bargain")
def offer_bargain(
    books: Books, reason: AwardReason, *, holder: Holder, amount: int | None = None, note: str = ""
) -> Proposal:
    """What it pays and what refusing costs are fixed now, whatever Settings say later."""
    awards.check_giver(books, reason.currency, [holder])
    starters.require(reason, StartedBy.BARGAIN)
    points = starters.amount_for(reason, amount)
    proposer = books.actor or books.campaign.players.owner()
    if player_of(holder) == proposer:
        raise NotAllowed("A bargain is offered to someone else.")
    with books.rehearsal() as trial:
        _pay(trial, holder, reason, points, note)
    if amount is None:
        starters.check_shown(books, reason, points)
    return proposals.propose(
        books,
        Proposal.Kind.BARGAIN,
        reason.name,
        proposer=proposer,
        decider=player_of(holder),
        character=starters.character_in(holder),
        reason=reason,
        price=points,
        refusal_price=reason.refusal_price,
        note=note,
    )


@action(proposals.accepts(Proposal.Kind.BARGAIN), name="take_bargain")
def take_bargain(books: Books, proposal: Proposal) -> None:
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    _pay(books, proposals.holder_in(proposal), proposal.award, proposal.price, proposal.note)


@action(proposals.accepts(Proposal.Kind.BARGAIN), name="refuse_bargain")
def refuse_bargain(books: Books, proposal: Proposal, *, note: str = "") -> None:
    """Unlike other noes it may cost points, so it can be undone."""
    proposals.resolve(books, proposal, Proposal.Status.DECLINED, note)
    holder, currency = proposals.holder_in(proposal), proposal.award.currency
    purse = guards.purse_in_play(books, holder, currency)
    if why_not := why_no_refusing(proposal, purse.balance):
        raise CannotRefuse(why_not)
    draft = books.record(
        BARGAIN_REFUSED,
        f"Refused: {proposal}",
        about=holder,
        currency=currency,
        session=books.session,
        note=note,
    )
    if price := proposal.refusal_price:
        draft.event.summary = f"{moved(purse.balance, purse.balance - price)} {currency}"
        draft.add(purse, -price)


def _pay(books: Books, holder: Holder, reason: AwardReason, points: int, note: str) -> None:
    starters.pay(books, holder, reason, points, f"Took: {reason}", note)
