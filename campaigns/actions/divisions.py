"""Equal shares, in one event: of what the party holds, or of new points such as a fight's XP."""

from campaigns.actions import access, awards, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import DIVISION
from campaigns.ledger.recording import action
from campaigns.models import Account, AnyHolder, Currency
from campaigns.queries.holders import Present, shared_holders
from rules import currency as rules
from rules.errors import BadInput, Refusal, check_range
from rules.words import amount_of, counted, listed, moved


class TooFewToDivide(Refusal):
    code = "too_few_to_divide"


def _divides(ask: Ask, currency: Currency) -> None:
    if not currency.divides_into:
        access.runs_tonight(ask)


@action(_divides, name="divide")
def divide(
    books: Books,
    currency: Currency,
    *,
    into: Currency,
    points: int,
    holders: list[AnyHolder] | None = None,
    note: str = "",
) -> None:
    """Among those present, or `holders`. The remainder stays, as does what a cap would take."""
    if not currency.is_shared:
        raise BadInput(f"{currency} is held by {currency.whose}, so there is no heap to divide.")
    if into.slug != currency.divides_into:
        # Turning a heap into any other points is as good as awarding them.
        access.runs_tonight(books.ask)
        awards.check_giver(books, into, holders or [])
    owner = shared_holders(books.campaign)[currency.held_by]
    heap = guards.purse_in_play(books, owner, currency)
    purses = _purses(books, into, holders)
    share = _share(points, purses)
    rules.check_affordable(str(currency), held=heap.balance, cost=points)
    # Whoever sees the shares arrive must not learn where they came from.
    what = str(into) if currency.secret else amount_of(points, currency)
    draft = _record(books, currency, what, purses, note, about=owner)
    held = heap.balance
    fitting = {
        purse: share - rules.lost_on_earning(into.rule, held=purse.balance, earned=share)
        for purse in purses
    }
    if not any(fitting.values()):
        raise TooFewToDivide(f"Nobody can hold more than {into.cap} {into}, and all of them do.")
    draft.add(heap, -sum(fitting.values()))
    for purse, amount in fitting.items():
        draft.add(purse, amount)
    each = "each" if set(fitting.values()) == {share} else "each, as far as the cap allows"
    draft.event.summary = f"{amount_of(share, into)} {each}, {moved(held, heap.balance)} {currency}"


@action(access.runs_tonight, name="divide_award")
def divide_award(
    books: Books,
    currency: Currency,
    *,
    points: int,
    holders: list[AnyHolder] | None = None,
    note: str = "",
) -> None:
    """New points, among those present or `holders`. Nobody gets the remainder."""
    purses = _purses(books, currency, holders)
    awards.check_giver(books, currency, holders or [])
    share = _share(points, purses)
    draft = _record(books, currency, amount_of(points, currency), purses, note)
    lost = sum(awards.earn(draft, purse, currency, share) for purse in purses)
    rest = [(points % len(purses), "left over"), (lost, "lost to the cap")]
    said = (f"{amount:,} {how}" for amount, how in rest if amount)
    draft.event.summary = ", ".join([f"{share:,} each", *said])


def _purses(books: Books, currency: Currency, holders: list[AnyHolder] | None) -> list[Account]:
    if currency.is_shared:
        raise BadInput(
            f"Shares go to players or characters, and {currency} is held by {currency.whose}. "
            "Say which currency to divide it into."
        )
    if holders is None:
        holders = Present.at(books.campaign, books.session).holders_of(currency)
    if not holders:
        raise BadInput(f"There is nobody to divide it among. Choose who gets the {currency}.")
    books.load(holders)
    return [guards.purse_in_play(books, holder, currency) for holder in dict.fromkeys(holders)]


def _share(points: int, purses: list[Account]) -> int:
    check_range("The amount to divide", points, 1, rules.MAX_AMOUNT)
    if points < len(purses):
        raise TooFewToDivide(f"{counted(points, 'point')} cannot go round {len(purses)}.")
    return points // len(purses)


def _record(
    books: Books,
    currency: Currency,
    what: str,
    purses: list[Account],
    note: str,
    about: AnyHolder | None = None,
) -> Draft:
    label = f"Divided {what} among {listed([purse.owner for purse in purses], 5, 'at the table')}"
    return books.record(
        DIVISION, label, about=about, currency=currency, session=books.session, note=note
    )
