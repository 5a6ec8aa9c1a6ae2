"""`/claim`, `/give` and `/undo`."""

from campaigns.actions import claims, corrections, gifts
from campaigns.discord.bot import menus, orders, receipts
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.orders import Order
from campaigns.discord.bot.replies import ChatReply
from campaigns.discord.text import escape
from campaigns.ledger.ask import Ask
from campaigns.models import Batch, Currency, SharedHolder
from campaigns.queries import history
from campaigns.queries.holders import keeper
from rules.errors import Refusal


def claim(
    caller: Caller, *, award: str, amount: int | None = None, note: str = "", who: str = ""
) -> ChatReply:
    reason = menus.claims(caller, who).pick(award)
    holder = caller.holder(menus.named_or_caller(caller, who), reason.currency)
    values = {"amount": amount, "note": note}
    return orders.carry_out(caller, Order(caller.key, claims.claim_award, [holder, reason], values))


def give(
    caller: Caller, *, to: str, points: int, currency: str, note: str = "", who: str = ""
) -> ChatReply:
    given, taker = menus.currencies(caller).pick(currency), menus.takers(caller).pick(to)
    giver = keeper(given, caller.holder(menus.named_or_caller(caller, who), given))
    if not isinstance(taker, SharedHolder):
        taker = caller.holder(taker, _received(caller, given))
    values = {"to": taker, "points": points, "note": note}
    return orders.carry_out(caller, Order(caller.key, gifts.give, [giver, given], values))


def undo_latest(caller: Caller) -> ChatReply:
    """It says what that was first, since the caller may have done more in the app since."""
    seen = history.visible(caller.campaign, caller.player)
    own = caller.campaign.events.standing().filter(batch__actor=caller.player, is_final=False)
    if (latest := own.order_by("-number").first()) is None:
        raise Refusal("You have nothing to undo.")
    lines = ["Undo this?", *receipts.lines(seen.filter(batch=latest.batch))]
    preview = corrections.preview(Ask.by(caller.player), list(own.filter(batch=latest.batch)))
    if preview.figures:
        lines.insert(1, escape(", ".join(map(str, preview.figures))))
    order = Order(caller.key, corrections.undo_batch, [latest.batch])
    return orders.show_first(caller, order, lines, "Undo")


def undo(caller: Caller, pk: str) -> ChatReply:
    """The button under a receipt."""
    if (batch := Batch.objects.filter(campaign=caller.campaign, pk=pk).first()) is None:
        raise Refusal("That was saved in another campaign.")
    return orders.carry_out(caller, Order(caller.key, corrections.undo_batch, [batch]))


def _received(caller: Caller, given: Currency) -> Currency:
    """The party's points arrive in the currency that they divide into."""
    shares = (each for each in caller.viewer.currencies if each.slug == given.divides_into)
    return next(shares, given)
