from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.errors import OverCeiling
from campaigns.ledger.events import GIFT
from campaigns.ledger.recording import action
from campaigns.models import Currency, Holder, player_of
from rules.currency import MAX_AMOUNT, AwardedAt
from rules.errors import BadInput, Refusal, check_range
from rules.words import moved


class NoGifts(Refusal):
    code = "no_gifts"

    def __init__(self, currency: Currency) -> None:
        super().__init__(f"In this campaign, {currency} cannot be given away.")


@action(access.acts_for, name="give")
def give(
    books: Books, giver: Holder, currency: Currency, *, to: Holder, points: int, note: str = ""
) -> None:
    """A gift that would pass the cap is refused, so the giver loses nothing to it."""
    if not currency.gifts:
        raise NoGifts(currency)
    if player_of(to) == player_of(giver):
        raise BadInput("A gift goes to another player.")
    check_range("A gift", points, 1, MAX_AMOUNT)
    source = guards.purse_in_play(books, giver, currency)
    target = guards.purse_in_play(books, to, currency)
    draft = books.record(
        GIFT,
        f"Gave {points:,} {currency} to {to}",
        about=giver,
        currency=currency,
        session=books.session if currency.awarded_at == AwardedAt.SESSION else None,
        note=note,
        summary=f"{giver} {moved(source.balance, source.balance - points)}, "
        f"{to} {moved(target.balance, target.balance + points)}",
    )
    draft.add(source, -points)
    if target.most is not None and target.balance + points > target.most:
        raise OverCeiling(target)
    draft.add(target, points, f"A gift from {giver}")
