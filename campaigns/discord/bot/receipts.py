"""What was saved, said once for whoever asked and once for the table."""

from django.db.models import QuerySet

from campaigns.discord.bot import cards
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.replies import ChatButton, ChatReply, Message
from campaigns.discord.text import event_line
from campaigns.ledger.recording import Receipt
from campaigns.models import Event
from campaigns.queries import history, proposals

# More than a message has room for.
_MOST_LINES = 100


def reply(caller: Caller, receipt: Receipt) -> ChatReply:
    own = lines(history.visible(caller.campaign, caller.player).filter(batch=receipt.batch))
    can_undo = any(event.can_be_reversed for event in receipt.events)
    undo = [[ChatButton("Undo", ("undo", receipt.batch.pk))]] if can_undo else []
    private = Message(own or ["Saved."], undo)
    return ChatReply(private, None if receipt.is_repeat else _for_the_table(caller, receipt))


def lines(events: QuerySet[Event]) -> list[str]:
    return [_line(event) for event in reversed(history.latest(events, _MOST_LINES))]


def _for_the_table(caller: Caller, receipt: Receipt) -> Message | None:
    asked = proposals.made_by(receipt.events) | proposals.priced_by(receipt.events)
    for request in asked.values():
        return cards.for_the_table(request)
    said = lines(history.visible(caller.campaign, None).filter(batch=receipt.batch))
    return Message(said) if said else None


def _line(event: Event) -> str:
    who = event.character or event.player or event.sharedholder
    return event_line(who, event.label, event.summary)
