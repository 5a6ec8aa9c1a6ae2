"""What a currency's moments use for one holder, such as a character's refresh."""

from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.events import OWN_AMOUNT
from campaigns.ledger.recording import action
from campaigns.models import Currency, Holder
from campaigns.queries import moments
from rules.currency import MAX_AMOUNT
from rules.errors import BadInput, check_range


@action(access.gm, name="set_own_amount")
def set_own_amount(books: Books, holder: Holder, currency: Currency, *, amount: int | None) -> None:
    """None puts back the usual amount. It moves no points until a moment uses it."""
    if (usual := moments.usual_amount(currency)) is None:
        raise BadInput(f"No moment uses a holder's own amount of {currency}.")
    purse = guards.purse_in_play(books, holder, currency)
    name = moments.own_name(currency)
    if amount is not None:
        check_range(name, amount, 0, purse.most or MAX_AMOUNT)
    row, _ = holder.own_amounts.get_or_create(campaign=books.campaign, currency=currency)
    if row.amount != amount:
        before, after = (usual if each is None else each for each in (row.amount, amount))
        draft = books.record(OWN_AMOUNT, f"{name} changed", about=holder, currency=currency)
        draft.event.summary = f"{before} → {after}"
        draft.change(row, amount=amount)
