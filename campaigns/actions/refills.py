"""What a live session's start gives to those present, and what its end takes."""

from collections.abc import Iterable, Iterator

from django.db.models import F

from campaigns.actions.awards import enter, pay
from campaigns.ledger.books import Books
from campaigns.ledger.events import LAPSE, REFILL
from campaigns.ledger.reversal import reverse
from campaigns.models import Attendance, Currency, Holder, Session
from campaigns.queries.seating import who_came
from rules import currency as rules

ACTIONS = (REFILL, LAPSE)


def refill(books: Books, session: Session, present: Iterable[Attendance]) -> None:
    fields = {"session": session}
    for holder, currency in _purses(books, present):
        if gained := rules.gained_at_start(
            currency.rule, held=books.purse(holder, currency).balance
        ):
            pay(books, holder, currency, gained, REFILL, "Session refill", **fields)


def lapse(books: Books, session: Session) -> None:
    present = who_came(session)
    _take_back_from_the_absent(books, session)
    for holder, currency in dict.fromkeys([*_purses(books, present), *_refilled(books, session)]):
        purse = books.purse(holder, currency)
        if lost := rules.lost_at_end(currency.rule, held=purse.balance):
            draft = books.record(
                LAPSE,
                "Lapsed as the session ended"
                if currency.lapses
                else f"Lost to the cap of {currency.cap}",
                about=holder,
                currency=currency,
                session=session,
            )
            enter(draft, purse, -lost)


def _take_back_from_the_absent(books: Books, session: Session) -> None:
    """The start refills whoever is expected. A refill that was since used is left to lapse."""
    untouched = session.events.standing().filter(
        action=REFILL, entries__position=F("entries__account__entry_count")
    )
    absent = untouched.exclude(player__in=session.attendances.came().values("player"))
    reverse(books, absent, f"Was not at {session}")


def _refilled(books: Books, session: Session) -> Iterator[tuple[Holder, Currency]]:
    """Their holders may have left the table since, as a character who was swapped has."""
    undone = [draft.event.reverses_id for draft in books.drafts if draft.event.reverses_id]
    refills = session.events.standing().filter(action=REFILL).exclude(pk__in=undone)
    for event in refills.select_related("player", "character", "currency").order_by("number"):
        if (holder := event.character or event.player) and event.currency:
            yield holder, event.currency


def _purses(books: Books, present: Iterable[Attendance]) -> Iterator[tuple[Holder, Currency]]:
    rows = list(present)
    books.load(holder for row in rows for holder in (row.player, row.character) if holder)
    for currency in Currency.objects.in_use(books.campaign):
        for row in rows:
            if holder := row.character if currency.is_held_by_characters else row.player:
                yield holder, currency
