"""A live session's start and end, which are moments like any other.

Each purse gets an event of its own here, since one player can arrive late or turn out to be absent.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from django.db.models import F

from campaigns.actions.occurrences import Faces, Occurrence, StepOutcome
from campaigns.ledger.books import Books
from campaigns.ledger.events import LAPSE, REFILL
from campaigns.ledger.kinds import AnyKind
from campaigns.ledger.reversal import reverse
from campaigns.models import Attendance, Currency, Holder, Session
from campaigns.queries.holders import Present
from campaigns.queries.seating import who_came
from rules.moments import SESSION_END, SESSION_START, Does, Step

ACTIONS = (REFILL, LAPSE)
_REFILLED = "Session refill"


def open_with(
    books: Books, session: Session, present: list[Attendance], dice: Faces | None = None
) -> None:
    """The start itself, which alone reaches the party and the GM."""
    start, here = _occurrence(books, SESSION_START, dice), _present(books, present)
    for holder, currency in start.purses_of(here):
        _record(start, REFILL, _REFILLED, start.outcome(holder, currency, len(present)), session)


def refill(books: Books, session: Session, present: Iterable[Attendance]) -> None:
    """For latecomers. Whoever had an amount for each player now gets theirs too."""
    start, late = _occurrence(books, SESSION_START), _present(books, present)
    if not (start.currencies and late.players):
        return
    everyone = Present.at(books.campaign, session)
    own = [(holder, each) for holder, each in start.purses_of(late) if not each.is_shared]
    for holder, currency in own:
        outcome = start.outcome(holder, currency, len(everyone.players))
        _record(start, REFILL, _REFILLED, outcome, session)
    earlier = [purse for purse in start.purses_of(everyone) if purse not in own]
    for count, player in enumerate(late.players, len(everyone.players) - len(late.players) + 1):
        for holder, currency in earlier:
            outcome = start.outcome(holder, currency, count, Step.shift_for_latecomer)
            label, details = f"{_REFILLED}, as {player} arrived", {"latecomer": str(player.pk)}
            _record(start, REFILL, label, outcome, session, details=details)


def lapse(books: Books, session: Session) -> None:
    came = who_came(session)
    _take_back_from_the_absent(books, session)
    # The sheet's preview has to roll what the end itself will.
    end = Occurrence(books, SESSION_END, _currencies(books), random=Random(session.pk.int))
    here = end.purses_of(_present(books, came))
    gone = [p for p in _refilled(books, session) if p[1] in end.currencies and p not in here]
    for purses, shift in ((here, Step.shift_for), (dict.fromkeys(gone), _trim_only)):
        for holder, currency in purses:
            outcome = end.outcome(holder, currency, len(came), shift)
            _record(end, LAPSE, _why(end, outcome), outcome, session)


def _record(
    occurrence: Occurrence,
    kind: AnyKind,
    label: str,
    outcome: StepOutcome,
    session: Session,
    **more: Any,
) -> None:
    if not outcome.moves:
        return
    currency = outcome.currency
    fields = {"currency": currency, "session": session, "is_private": currency.secret, **more}
    draft = occurrence.books.record(kind, label, about=outcome.holder, **fields)
    outcome.enter_in(draft)
    rolls = occurrence.rolls(currency)
    draft.event.summary = f"{outcome.summary} ({rolls})" if rolls else outcome.summary


def _why(end: Occurrence, outcome: StepOutcome) -> str:
    currency = outcome.currency
    if not (currency.lapses or any(step.at == SESSION_END for step in currency.rule.steps)):
        return f"Lost to the cap of {currency.cap}"
    has_lapsed = outcome.after == 0 < outcome.held
    return "Lapsed as the session ended" if has_lapsed else "As the session ended"


def _trim_only(step: Step, held: int, each: int, players: int) -> int:
    """For someone who is no longer at the table, but still holds what its start gave them."""
    return step.shift_for(held, each, players) if step.does == Does.TRIM else 0


def _take_back_from_the_absent(books: Books, session: Session) -> None:
    """The start refills whoever is expected. A refill that was since used is left to lapse."""
    untouched = session.events.standing().filter(
        action=REFILL, player__isnull=False, entries__position=F("entries__account__entry_count")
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


def _occurrence(books: Books, moment: str, dice: Faces | None = None) -> Occurrence:
    return Occurrence(books, moment, _currencies(books), dice)


def _currencies(books: Books) -> Iterable[Currency]:
    return Currency.objects.in_use(books.campaign)


def _present(books: Books, present: Iterable[Attendance]) -> Present:
    rows = list(present)
    characters = [row.character for row in rows if row.character]
    return Present(books.campaign, [row.player for row in rows], characters)
