"""Points spent on nothing that the rules list, as a chip is tossed back in the bowl."""

from typing import Any

from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.events import PLAIN_SPEND
from campaigns.ledger.recording import action
from campaigns.models import AnyHolder, Currency
from rules import currency as rules
from rules.errors import check_range
from rules.words import amount_of, moved


@action(access.acts_for, name="spend_plainly")
def spend_plainly(
    books: Books, holder: AnyHolder, currency: Currency, *, amount: int = 1, note: str = ""
) -> None:
    check_range("The amount", amount, 1, rules.MAX_AMOUNT)
    guards.not_retired(holder)
    purse = guards.purse_in_play(books, holder, currency)
    rules.check_affordable(str(currency), held=purse.balance, cost=amount)
    spender: dict[str, Any] = (
        {"player": books.actor} if currency.held_by == rules.HeldBy.PARTY else {}
    )
    draft = books.record(
        PLAIN_SPEND,
        f"Spent {amount_of(amount, currency)}",
        about=holder,
        currency=currency,
        session=books.session,
        note=note,
        **spender,
    )
    draft.event.summary = f"{moved(purse.balance, purse.balance - amount)} {currency}"
    draft.add(purse, -amount)
