"""A request that waits, in words and with the buttons that answer it."""

from campaigns.discord.bot.replies import ChatButton, Message
from campaigns.discord.text import bold, clip, escape
from campaigns.ledger.events import AWARD
from campaigns.models import Proposal
from campaigns.queries.picks import picks
from rules.words import amount_of

Kind = Proposal.Kind
# The other kinds ask for more than a yes or a no.
ANSWERED_HERE = (Kind.PURCHASE, Kind.CLAIM, Kind.BARGAIN, Kind.QUOTE)
# So that five requests fit in one message, each with its price.
_MOST_WORDS = 380


def for_the_table(request: Proposal) -> Message:
    if _is_private(request):
        show = ChatButton("Show it to me", ("show", request.pk), True)
        return Message([f"A request waits for {_decider(request)}."], [[show]])
    return Message([f"{words(request)}\nIt waits for {_decider(request)}."], [buttons(request)])


def words(request: Proposal) -> str:
    details = [*picks(request), *([f"“{request.note}”"] if request.note else [])]
    said = [_terms(request), escape(request.label), *map(escape, details)]
    return clip(" · ".join(said), _MOST_WORDS)


def buttons(request: Proposal, number: str = "") -> list[ChatButton]:
    """A yes carries the price that was shown beside it."""
    yes, no = ("Take it", "Refuse") if request.kind == Kind.BARGAIN else ("Approve", "Decline")
    approve = ChatButton(f"{number}{yes}", ("approve", request.pk, request.price), True)
    decline = ChatButton(f"{number}{no}", ("decline", request.pk))
    return [decline] if request.needs_a_price else [approve, decline]


def _terms(request: Proposal) -> str:
    who, currency = bold(request.holder), escape((request.reason or request.wanted).currency)
    price = amount_of(request.price, currency)
    if request.kind == Kind.CLAIM:
        return f"{who} claims {price}"
    if request.kind == Kind.BARGAIN:
        return f"{who} is offered {price}, and refusing costs {request.refusal_price:,}"
    if request.needs_a_price:
        return f"{who} asks for a price in {currency}, which a GM names with /quote"
    if request.kind == Kind.QUOTE:
        return f"{who} is quoted {price}"
    return f"{who} asks to spend {price}"


def _decider(request: Proposal) -> str:
    return bold(request.decider) if request.decider else "the GM"


def _is_private(request: Proposal) -> bool:
    """Asking for an award tells as much as getting it, and picks are for whoever answers."""
    if request.reason:
        return AWARD.is_private(request.reason.currency)
    return request.wanted.currency.secret or bool(picks(request))
