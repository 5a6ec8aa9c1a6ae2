"""The GM names the price of a request, and nothing is charged until the asker agrees to it."""

from campaigns.actions import proposals, spending
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone, ShownFirst
from campaigns.ledger.events import PROPOSAL_QUOTE, Quoted
from campaigns.ledger.kinds import Id
from campaigns.ledger.recording import action
from campaigns.ledger.shown import AmountChanged
from campaigns.models import Proposal
from campaigns.queries.proposals import quotes_of
from rules import currency as rules
from rules.errors import NotAllowed, Refusal
from rules.words import amount_of


class NotQuoted(Refusal):
    code = "not_quoted"


class AgreesForAnother(ShownFirst):
    code = "agrees_for_another"
    answer = "They have agreed"


def _names_the_price(ask: Ask, proposal: Proposal) -> None:
    proposals.answers_as_gm(ask, proposal)
    if proposal.kind != Proposal.Kind.QUOTE:
        raise NotAllowed(f"“{proposal}” is another kind of request.")


@action(_names_the_price, name="quote")
def quote(books: Books, proposal: Proposal, *, points: int) -> None:
    """Until the asker answers, the GM may quote again."""
    proposals.require_waiting(proposal)
    option = proposal.wanted
    price = rules.price(option.rule, held=0, offered=points)
    if not proposal.needs_a_price and price == proposal.price:
        raise AlreadyDone(f"“{proposal}” is already quoted at {price:,}.")
    draft = books.record(
        PROPOSAL_QUOTE,
        f"Was quoted: {proposal}",
        details=Quoted(request=Id(str(proposal.pk)), amount=price),
        about=proposal.proposer,
        summary=amount_of(price, option.currency),
        session=books.session,
    )
    draft.change(proposal, price=price, decider=proposal.proposer)


@action(proposals.accepts(Proposal.Kind.QUOTE), name="agree_to_quote")
def agree_to_quote(books: Books, proposal: Proposal) -> None:
    proposals.resolve(books, proposal, Proposal.Status.ACCEPTED)
    if proposal.needs_a_price:
        raise NotQuoted(f"“{proposal}” has no price yet. The GM quotes one first.")
    option, price = proposal.wanted, proposal.price
    holder = proposals.holder_in(proposal)
    spending.charge(books, holder, option, price, proposal.choices, proposal.note)
    spending.check_price(books, option, price)
    if "price" not in books.ask.shown:
        _ask_if_requoted(books, proposal)
    if books.actor != proposal.proposer:
        question = f"Has {proposal.proposer} agreed to pay {amount_of(price, option.currency)}?"
        books.confirm(AgreesForAnother(question))


def _ask_if_requoted(books: Books, proposal: Proposal) -> None:
    """A caller that does not say which price it saw may have seen an earlier one."""
    prices = [event.details["amount"] for event in quotes_of(proposal, books.campaign.events.all())]
    if others := [price for price in prices if price != proposal.price]:
        books.confirm(AmountChanged(f"The price of “{proposal}”", str(others[-1]), proposal.price))
