"""`/requests`, `/quote`, and the buttons that answer a request."""

from campaigns.actions import answers, proposals, quotes
from campaigns.discord.bot import cards, menus, orders
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.orders import Order
from campaigns.discord.bot.replies import MAX_ROWS, ChatReply, Message, privately
from campaigns.ledger.ask import Ask
from campaigns.models import Proposal
from campaigns.queries import secrecy
from rules.errors import NotAllowed


def waiting(caller: Caller) -> ChatReply:
    """Those made in the app too."""
    if not (inbox := caller.viewer.inbox):
        return privately("Nothing waits for your answer.")
    listed = dict(enumerate(_answerable(caller, inbox)[:MAX_ROWS], start=1))
    lines = [f"{number}. {cards.words(request)}" for number, request in listed.items()]
    if others := len(inbox) - len(listed):
        lines.append(f"{others:,} more in Boonkeeper.")
    rows = [cards.buttons(request, f"{number}. ") for number, request in listed.items()]
    return ChatReply(Message(lines, rows))


def show(caller: Caller, pk: str) -> ChatReply:
    request = _find(caller, pk)
    proposals.decides(Ask.by(caller.player), request)
    proposals.require_waiting(request)
    return privately(cards.words(request), buttons=cards.buttons(request))


def approve(caller: Caller, pk: str, price: str) -> ChatReply:
    request = _find(caller, pk)
    order = Order(caller.key, answers.yes_to(request), [request], shown={"price": price})
    return orders.carry_out(caller, order)


def decline(caller: Caller, pk: str) -> ChatReply:
    request = _find(caller, pk)
    return orders.carry_out(caller, Order(caller.key, answers.no_to(request), [request]))


def to_quote(caller: Caller) -> menus.Menu[Proposal]:
    theirs = _answerable(caller, [*caller.viewer.inbox, *caller.viewer.others_inboxes])
    asked = [each for each in theirs if each.kind == Proposal.Kind.QUOTE]
    return menus.Menu("request for a price", [menus.row(each, each.holder) for each in asked])


def quote(caller: Caller, *, request: str, points: int) -> ChatReply:
    asked = to_quote(caller).pick(request)
    return orders.carry_out(caller, Order(caller.key, quotes.quote, [asked], {"points": points}))


def _answerable(caller: Caller, requests: list[Proposal]) -> list[Proposal]:
    return [
        each
        for each in requests
        if each.kind in cards.ANSWERED_HERE
        and not secrecy.hides(each.reason or each.wanted, caller.player)
    ]


def _find(caller: Caller, pk: str) -> Proposal:
    """A button outlasts its channel's tie, and so may be another campaign's."""
    if found := _answerable(caller, list(caller.campaign.proposals.filter(pk=pk))):
        return found[0]
    raise NotAllowed("That request is not yours to answer.")
