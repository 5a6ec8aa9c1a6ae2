"""Starting amounts. Each goes to a purse with no past, and so is paid once.

It rests on the making that brought it, and an undo of that making leaves the purse as new.
"""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from campaigns.actions import access
from campaigns.actions.awards import pay
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import STARTING
from campaigns.ledger.recording import action
from campaigns.models import Account, AnyHolder, Currency, Entry, Holder, Player
from campaigns.models.sessions import on_now
from campaigns.queries import balances
from campaigns.queries.holders import Present, shared_holders


@action(access.gm, name="pay_first_starts")
def pay_first_starts(books: Books) -> None:
    """For a campaign that has just been made, where only the party and the GM hold anything."""
    introduce(books, Currency.objects.in_use(books.campaign))


def welcome(books: Books, holders: Sequence[Holder], making: Draft | None = None) -> None:
    """Pays new holders, and any start that was waiting for players to count."""
    currencies = list(Currency.objects.in_use(books.campaign).filter(start__gt=0))
    _pay(books, [(h, c) for c in currencies for h in holders if c.is_held_by(h)], making)
    if any(isinstance(holder, Player) for holder in holders):
        _pay(books, _purses_in(books, (c for c in currencies if c.start_per_player)))


def introduce(books: Books, currencies: Iterable[Currency], making: Draft | None = None) -> None:
    """Pays all who hold these currencies today."""
    starting = (each for each in currencies if each.start and each.is_used_in(books.campaign))
    _pay(books, _purses_in(books, starting), making)


def _purses_in(books: Books, currencies: Iterable[Currency]) -> list[tuple[AnyHolder, Currency]]:
    return [(holder, each) for each in currencies for holder in _holders(books, each)]


def _holders(books: Books, currency: Currency) -> Sequence[AnyHolder]:
    """A GM's seat gets a player's start only when it comes to a session as a player."""
    if currency.is_shared:
        return [shared_holders(books.campaign)[currency.held_by]]
    holders = balances.holders(books.campaign, currency)
    return [each for each in holders if not (isinstance(each, Player) and each.is_gm)]


def _pay(
    books: Books, purses: list[tuple[AnyHolder, Currency]], making: Draft | None = None
) -> None:
    books.load(holder for holder, _ in purses)
    accounts = {purse: books.purse(*purse) for purse in purses}
    used = _with_a_past(books, accounts.values())
    for (holder, currency), account in accounts.items():
        if account.pk not in used and (amount := _amount(books, currency)):
            rests_on = making.event if making else None
            pay(books, holder, currency, amount, STARTING, "Starting amount", rests_on=rests_on)


def _amount(books: Books, currency: Currency) -> int:
    if not currency.start_per_player:
        return currency.start
    # `books.session` does not know of a session that this very request has started.
    return currency.start * len(Present.at(books.campaign, on_now(books.campaign)).players)


def _with_a_past(books: Books, accounts: Iterable[Account]) -> set[UUID]:
    """A start that was undone alone is a past: whoever undid it meant that."""
    stands = Q(event__reverses=None, event__reversal=None)
    refused = Q(event__action=STARTING, event__rests_on__reversal=None)
    past = Entry.objects.filter(stands | refused, account=OuterRef("pk"))
    stored = Account.objects.filter(Exists(past), pk__in=[a.pk for a in accounts if a.entry_count])
    drafted = {entry.account_id for draft in books.drafts for entry in draft.entries}
    return drafted.union(stored.values_list("pk", flat=True))
