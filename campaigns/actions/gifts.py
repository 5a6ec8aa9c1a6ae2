from campaigns.actions import access, guards
from campaigns.ledger.books import Books
from campaigns.ledger.errors import OverCeiling
from campaigns.ledger.events import GIFT
from campaigns.ledger.recording import action
from campaigns.models import AnyHolder, Currency, SharedHolder, player_of
from rules.currency import MAX_AMOUNT, AwardedAt
from rules.errors import BadInput, Refusal, check_range
from rules.words import amount_of, moved


class NoGifts(Refusal):
    code = "no_gifts"

    def __init__(self, currency: Currency) -> None:
        super().__init__(f"In this campaign, {currency} cannot be given away.")


@action(access.acts_for, name="give")
def give(
    books: Books,
    giver: AnyHolder,
    currency: Currency,
    *,
    to: AnyHolder,
    points: int,
    note: str = "",
) -> None:
    """A gift that would pass the cap is refused, so the giver loses nothing to it."""
    if isinstance(giver, SharedHolder) or isinstance(to, SharedHolder):
        heap, own = _heap_and_shares(books, currency)
        currency, received = (heap, own) if isinstance(giver, SharedHolder) else (own, heap)
    elif not currency.gifts:
        raise NoGifts(currency)
    elif player_of(to) == player_of(giver):
        raise BadInput("A gift goes to another player.")
    else:
        received = currency
    check_range("A gift", points, 1, MAX_AMOUNT)
    source = guards.purse_in_play(books, giver, currency)
    target = guards.purse_in_play(books, to, received)
    draft = books.record(
        GIFT,
        f"Gave {amount_of(points, currency)} to "
        f"{to.name.lower() if isinstance(to, SharedHolder) else to}",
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


def _heap_and_shares(books: Books, currency: Currency) -> tuple[Currency, Currency]:
    """The party's currency and the one that it divides into, given either of them."""
    in_use = {each.slug: each for each in Currency.objects.in_use(books.campaign)}
    for heap in in_use.values():
        own = in_use.get(heap.divides_into)
        if own and own.gifts and currency in (heap, own):
            return heap, own
    raise BadInput(
        f"{currency} cannot pass to or from the party or the GM as a gift. That takes a currency "
        "of the party's that divides into one which can be given away."
    )
