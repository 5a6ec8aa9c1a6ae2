"""Runs a command, a button or a completion, and turns whatever goes wrong into an answer."""

import logging
from collections.abc import Callable

from django.db import close_old_connections

from campaigns.discord.bot import orders, points, requests
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.menus import Menu
from campaigns.discord.bot.replies import ChatReply, privately, refused
from campaigns.ledger.ask import seat_required
from rules.errors import Refusal

_BUTTONS: dict[str, Callable[..., ChatReply]] = {
    "yes": orders.yes,
    "cancel": orders.cancel,
    "undo": points.undo,
    "show": requests.show,
    "approve": requests.approve,
    "decline": requests.decline,
}

logger = logging.getLogger(__name__)


def answer(command: Callable[[], ChatReply]) -> ChatReply:
    try:
        with seat_required():
            return command()
    except Refusal as refusal:
        return refused(refusal)
    except Exception:
        logger.exception("A command from Discord failed")
        return privately("Something went wrong in Boonkeeper. Check /points before you try again.")
    finally:
        close_old_connections()


def press(caller: Caller, custom_id: str) -> ChatReply:
    name, *arguments = custom_id.split(" ")
    if name not in _BUTTONS:
        raise Refusal("That button is out of date. Send the command again.")
    return _BUTTONS[name](caller, *arguments)


def complete(menu: Callable[[], Menu[object]], typed: str) -> list[tuple[str, str]]:
    """Someone who would be refused the command is offered nothing."""
    try:
        return menu().completions(typed)
    except Refusal:
        return []
    finally:
        close_old_connections()
