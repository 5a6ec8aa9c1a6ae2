"""What claims, bargains and votes share: each starts an award in a way that its line must allow."""

from campaigns.actions import awards, guards
from campaigns.ledger.books import Books
from campaigns.ledger.events import AWARD
from campaigns.ledger.shown import check_figure
from campaigns.models import AwardReason, Character, Holder, player_of
from campaigns.queries.holders import keeper
from rules import currency as rules
from rules.currency import StartedBy
from rules.errors import BadInput, NotAllowed, Refusal

_HOW = {
    StartedBy.GM: "Only the GM gives",
    StartedBy.CLAIM: "Players claim",
    StartedBy.REQUEST: "Players claim",
    StartedBy.BARGAIN: "The GM offers as a bargain",
    StartedBy.VOTE: "The table votes on",
}


class StartedOtherwise(Refusal):
    code = "started_otherwise"

    def __init__(self, reason: AwardReason) -> None:
        how = _HOW[StartedBy(reason.started_by)]
        super().__init__(f"{how} “{reason}”. A GM can change that in Settings.")


def require(reason: AwardReason, *ways: StartedBy) -> None:
    guards.in_use(reason)
    if reason.started_by not in ways:
        raise StartedOtherwise(reason)


def amount_for(reason: AwardReason, typed: int | None) -> int:
    if typed is None and reason.is_ranged:
        raise BadInput(f"Say how many points “{reason}” is worth.")
    amount = reason.low if typed is None else typed
    rules.check_award(reason.rule, amount)
    if amount < 1:
        raise BadInput("The amount must be at least 1. Only the GM gives a penalty.")
    return amount


def check_shown(books: Books, reason: AwardReason, amount: int) -> None:
    check_figure(books, "amount", amount, f"The amount of “{reason}”")


def character_in(holder: Holder) -> Character | None:
    return holder if isinstance(holder, Character) else None


def pay(
    books: Books, holder: Holder, reason: AwardReason, amount: int, label: str, note: str
) -> None:
    """In the party's or the GM's currency, `holder` is only the one who earned it for them."""
    currency, player = reason.currency, player_of(holder)
    guards.in_use(reason)
    guards.not_retired(holder)
    runs_the_night = books.session and books.session.is_run_by(player) and not player.is_gm
    if runs_the_night and not (currency.is_shared or books.ask.is_gm):
        raise NotAllowed("The session's GM earns nothing tonight.")
    payee = keeper(currency, holder)
    guards.purse_in_play(books, payee, currency)
    fields = {"reason": reason, "note": note, "session": books.session, "player": player}
    awards.pay(books, payee, currency, amount, AWARD, label, **fields)
