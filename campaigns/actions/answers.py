"""Which action says yes or no to a request, so that every door answers each kind alike."""

from campaigns.actions import bargains, claims, proposals, quotes, spending
from campaigns.ledger.recording import Action
from campaigns.models import Proposal

_YES: dict[str, Action[...]] = {
    Proposal.Kind.CLAIM: claims.approve_claim,
    Proposal.Kind.BARGAIN: bargains.take_bargain,
    Proposal.Kind.QUOTE: quotes.agree_to_quote,
}


def yes_to(proposal: Proposal) -> Action[...]:
    return _YES.get(proposal.kind, spending.approve)


def no_to(proposal: Proposal) -> Action[...]:
    return bargains.refuse_bargain if proposal.kind == Proposal.Kind.BARGAIN else proposals.decline
