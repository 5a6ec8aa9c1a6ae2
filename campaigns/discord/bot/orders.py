"""An order is a call to an action, which can be kept until a button is pressed.

It keeps the id of the interaction that began it as its key, so two taps on Pay count once.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.actions import bargains, claims, corrections, gifts, proposals, quotes, spending
from campaigns.discord.bot import receipts
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.replies import ChatButton, ChatReply, privately
from campaigns.discord.text import escape
from campaigns.ledger.ask import Ask
from campaigns.ledger.recording import Action, Receipt, saved_under
from campaigns.models import DiscordPrompt, Record
from rules.errors import Question, Refusal

PROMPT_LASTS = timedelta(minutes=15)

_ALLOWED: tuple[Action[...], ...] = (
    *(spending.spend, gifts.give, claims.claim_award, corrections.undo_batch, quotes.quote),
    *(spending.approve, claims.approve_claim, bargains.take_bargain, quotes.agree_to_quote),
    *(proposals.decline, bargains.refuse_bargain),
)
_BY_NAME = {action.name: action for action in _ALLOWED}


@dataclass(frozen=True)
class Order:
    """`rows` are the action's positional arguments, and `values` its keywords."""

    key: str
    action: Action[...]
    rows: list[Record]
    values: Mapping[str, Any] = field(default_factory=dict)
    shown: Mapping[str, object] = field(default_factory=dict)
    confirmed: tuple[str, ...] = ()


def carry_out(caller: Caller, order: Order) -> ChatReply:
    try:
        return receipts.reply(caller, _call(caller, order))
    except Question as question:
        _keep(caller, order)
        answers = [
            ChatButton(label, ("yes", order.key, token))
            for token, label in question.answers.items()
        ]
        return privately(escape(question), buttons=[*answers, _cancel(order)])


def show_first(caller: Caller, order: Order, lines: list[str], button: str) -> ChatReply:
    """It is rehearsed, so that nobody agrees only to be refused. Questions wait for the press."""
    with suppress(Question), transaction.atomic():
        _call(caller, order)
        transaction.set_rollback(True)
    _keep(caller, order)
    return privately(*lines, buttons=[ChatButton(button, ("yes", order.key), True), _cancel(order)])


def yes(caller: Caller, key: str, *confirmed: str) -> ChatReply:
    prompt = _prompts(caller, key).filter(expires_at__gt=timezone.now()).first()
    if prompt is None:
        raise Refusal("That button is out of date, and did nothing. Send the command again.")
    kept = prompt.content
    order = Order(
        key,
        _BY_NAME[kept["action"]],
        [_loaded(caller, row) for row in kept["rows"]],
        kept["values"] | {name: _loaded(caller, row) for name, row in kept["named_rows"].items()},
        kept["shown"],
        (*kept["confirmed"], *confirmed),
    )
    return carry_out(caller, order)


def cancel(caller: Caller, key: str) -> ChatReply:
    if saved_under(replace(Ask.by(caller.player), key=key)):
        raise Refusal("That was already saved. /undo takes it back.")
    _prompts(caller, key).delete()
    return privately("Cancelled. Nothing was saved.")


def _call(caller: Caller, order: Order) -> Receipt:
    ask = replace(Ask.by(caller.player), key=order.key)
    ask = ask.showing(order.shown).confirming(*order.confirmed)
    return order.action(ask, *order.rows, **order.values)


def _cancel(order: Order) -> ChatButton:
    return ChatButton("Cancel", ("cancel", order.key))


def _prompts(caller: Caller, key: str) -> QuerySet[DiscordPrompt]:
    return DiscordPrompt.objects.filter(key=key, player=caller.player)


def _keep(caller: Caller, order: Order) -> None:
    """If an interaction comes twice, the price on the screen is the first one's, so that stays."""
    now = timezone.now()
    named = {name: _stored(row) for name, row in order.values.items() if isinstance(row, Record)}
    content = {
        "action": order.action.name,
        "rows": [_stored(row) for row in order.rows],
        "named_rows": named,
        "values": {name: value for name, value in order.values.items() if name not in named},
        "shown": order.shown,
    }
    fresh = {"player": caller.player, "content": content, "expires_at": now + PROMPT_LASTS}
    with transaction.atomic():
        prompt, _ = DiscordPrompt.objects.get_or_create(key=order.key, defaults=fresh)
        prompt.content["confirmed"] = order.confirmed
        prompt.save(update_fields=["content"])


def _stored(row: Record) -> tuple[str, str]:
    return row._meta.label, str(row.pk)


def _loaded(caller: Caller, stored: list[str]) -> Record:
    label, pk = stored
    row: Record = apps.get_model(label)._default_manager.get(pk=pk, campaign=caller.campaign)
    return row
