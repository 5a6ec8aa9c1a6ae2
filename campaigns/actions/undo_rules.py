"""What the core and each system tell the one undo. Nothing else in it knows of any game."""

from campaigns import registry
from campaigns.actions import proposals
from campaigns.ledger.books import Books
from campaigns.models import Proposal
from campaigns.queries import figures
from campaigns.queries.figures import Reading
from campaigns.queries.uses import USES, Use


def uses() -> list[Use]:
    """What must go with the making of a thing."""
    return [*USES, *(use for system in registry.systems() for use in system.uses)]


def readings() -> dict[str, Reading]:
    """How an account that is no plain count is put to the table."""
    kinds = (kind for system in registry.systems() for kind in system.accounts)
    return figures.READINGS | {kind.name: kind.reading for kind in kinds if kind.reading}


def settle_reopened(books: Books, proposal: Proposal) -> None:
    """An undo has left the request waiting again, and what has happened since may cancel it."""
    theirs = (system.on_request_reopened for system in registry.systems())
    for settle in (proposals.cancel_if_nobody_to_help, *filter(None, theirs)):
        if Proposal.objects.waiting().filter(pk=proposal.pk).exists():
            settle(books, proposal)
