"""`/points` and `/party`."""

from collections.abc import Iterable

from campaigns.discord.bot import menus
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.replies import ChatReply, Message, privately
from campaigns.discord.text import bold, escape
from campaigns.models import AnyHolder, Player
from campaigns.queries import party as party_queries
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.levels import level_of
from rules.words import amount_of


def points(caller: Caller, *, currency: str = "", who: str = "") -> ChatReply:
    viewer, named = caller.viewer, menus.named_or_caller(caller, who)
    wanted = [menus.currencies(caller).pick(currency)] if currency else viewer.currencies
    characters = named.characters.in_play() if isinstance(named, Player) else []
    holders: list[AnyHolder] = [named, *characters, *viewer.shared_holders]
    held = Holdings(holders)
    found = {holder: held.balances(holder, wanted) for holder in holders}
    lines = [_line(bold(holder), totals) for holder, totals in found.items() if totals]
    return privately(*lines or [f"{bold(named)} holds no points."])


def party(caller: Caller) -> ChatReply:
    """The channel sees it, so it leaves out a secret currency even when a GM asks."""
    rows = [
        (
            bold(each.player) + (f" as {escape(each.character)}" if each.character else ""),
            each.balances,
        )
        for each in party_queries.members(caller.viewer)
    ]
    rows += [(bold(holder), held) for holder, held in party_queries.shared(caller.viewer).items()]
    lines = [
        _line(who, totals)
        for who, held in rows
        if (totals := [each for each in held if not each.currency.secret])
    ]
    return ChatReply(public=Message([bold(caller.campaign), *lines]))


def _line(who: str, totals: Iterable[Balance]) -> str:
    return f"{who}: {', '.join(map(_total, totals))}"


def _total(balance: Balance) -> str:
    words = amount_of(balance.points, escape(balance.currency))
    if level := level_of(balance.holder, balance.currency, balance.points):
        return f"{words} (level {level.number})"
    return words if balance.score is None else f"{words} (Score {balance.score})"
