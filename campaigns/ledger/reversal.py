"""Taking events back, and finding the later events that rest on them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q, Sum

from campaigns.ledger import changes
from campaigns.ledger.books import Books
from campaigns.ledger.changes import Change
from campaigns.ledger.events import UNDO
from campaigns.ledger.rows_after_undo import changed_again
from campaigns.models import Account, Entry, Event
from campaigns.models.ledger import OWNER_FIELDS, EventQuerySet
from rules.words import moved

_CHUNK = 900


@dataclass
class Plan:
    """Events to reverse, with what that would do to each account."""

    books: Books
    events: dict[UUID, Event] = field(default_factory=dict)
    shifts: Counter[Account] = field(default_factory=Counter)
    # Finds what rests on some events for a reason that only the game knows.
    also: Callable[[list[Event]], Iterable[Event]] = lambda events: ()
    # A batch too large to hold, whose other events the caller reverses and counts in `shifts`.
    apart: UUID | None = None

    def include(self, events: Iterable[Event]) -> None:
        """Adds them, and whatever names them as its cause or edited the same field later."""
        while new := {event.pk: event for event in events if event.pk not in self.events}:
            self.events |= new
            for entry in _entries(self.books, new):
                self.shifts[entry.account] -= entry.amount
            added = list(new.values())
            events = [*self._dependants(new), *_later_edits(added), *self.also(added)]

    def keep_within(self, kinds: Iterable[str]) -> None:
        """Adds the fewest other events with which these kinds of account keep floor and ceiling."""
        first = min(event.number for event in self.events.values())
        accounts = set(kinds)
        while later := next(
            filter(None, (self._relief(a, first) for a in self.broken() if a.kind in accounts)),
            None,
        ):
            self.include(later)

    def broken(self) -> list[Account]:
        return [account for account in self.shifts if self._excess(account)]

    def debts(self) -> list[tuple[Account, int]]:
        return [(a, a.balance + self.shifts[a]) for a in self.shifts if self._excess(a) < 0]

    def _excess(self, account: Account) -> int:
        """How far past its floor (negative) or ceiling this plan would push the account."""
        after = account.balance + self.shifts[account]
        if after < min(0, account.balance):
            return after - min(0, account.balance)
        if account.most is not None:
            return max(0, after - max(account.most, account.balance))
        return 0

    def _relief(self, account: Account, after: int) -> list[Event]:
        excess = self._excess(account)
        moves = (
            self._others()
            .filter(entries__account=account, is_final=False)
            .annotate(net=Sum("entries__amount"))
            .filter(Q(net__gt=0) if excess > 0 else Q(net__lt=0))
            .order_by("-number")
        )
        chosen = self._fewest(moves.filter(number__gt=after), abs(excess))
        if chosen or account.currency_id:
            return chosen
        # It cannot owe, and an earlier spend rests on this event if its own source was undone.
        return self._fewest(moves, abs(excess))

    def _fewest(self, newest_first: Iterable[Event], needed: int) -> list[Event]:
        """The largest, and then the smallest that covers the rest. Of equals, the newest."""
        sizes = {e: abs(vars(e)["net"]) for e in newest_first if e.pk not in self.events}
        largest_first = sorted(sizes, key=lambda event: -sizes[event])
        for taken, largest in enumerate(largest_first):
            if sizes[largest] >= needed:
                enough = (event for event in largest_first[taken:] if sizes[event] >= needed)
                return [*largest_first[:taken], min(enough, key=lambda event: sizes[event])]
            needed -= sizes[largest]
        return []

    def _dependants(self, event_ids: Iterable[UUID]) -> Iterator[Event]:
        for chunk in _chunks(event_ids):
            yield from self._others().filter(rests_on__in=chunk)

    def _others(self) -> EventQuerySet:
        events = Event.objects.standing()
        return events.exclude(batch=self.apart) if self.apart else events


def _in_plain_counts(shifts: Mapping[Account, int]) -> str:
    return ", ".join(f"{moved(a.balance, a.balance + by)} {a.what}" for a, by in shifts.items())


def reverse(
    books: Books,
    events: Iterable[Event],
    reason: str,
    summary: Callable[[Mapping[Account, int]], str] = _in_plain_counts,
) -> None:
    """Posts the opposite of each event, newest first. Floors are for the caller's `Plan`.

    `summary` words what is about to happen to some accounts.
    """
    by_id = {event.pk: event for event in events}
    entries: dict[UUID, list[Entry]] = {pk: [] for pk in by_id}
    for entry in _entries(books, by_id):
        entries[entry.event_id].append(entry)
    for event in sorted(by_id.values(), key=lambda event: -event.number):
        books.keep_apart(event.typed_words)
        draft = books.record(
            UNDO,
            f"Undone: {event.label}",
            note=reason,
            reverses_id=event.pk,
            **event.audience,
        )
        shifts: Counter[Account] = Counter()
        for entry in entries[event.pk]:
            shifts[entry.account] -= entry.amount
        draft.event.summary = summary(shifts)
        for entry in reversed(entries[event.pk]):
            draft.force(entry.account, -entry.amount, entry.label and f"Undone: {entry.label}")
        _take_back_changes(event)


def _take_back_changes(event: Event) -> None:
    kept = changes.restored_by_undoing(event)[::-1]
    if not kept:
        return
    campaign = event.campaign_id
    words = [change for change in kept if change.is_free_text]
    redacted = changes.redactions(campaign) if words else {}
    words = [change for change in words if not change.is_redacted(event.number, redacted)]
    by_row: dict[str, list[Change]] = defaultdict(list)
    for change in kept:
        if not change.is_free_text:
            by_row[change.id].append(change)
    try:
        with transaction.atomic():
            restored = [
                *(changes.take_back_together(edits, campaign) for edits in by_row.values()),
                *(change.take_back(campaign) for change in words),
            ]
    except IntegrityError:
        raise changed_again(event) from None
    if not all(restored):
        raise changed_again(event)


def _chunks(ids: Iterable[UUID]) -> Iterator[list[UUID]]:
    remaining = iter(ids)
    while chunk := list(islice(remaining, _CHUNK)):
        yield chunk


def _entries(books: Books, event_ids: Iterable[UUID]) -> list[Entry]:
    entries = [
        entry
        for chunk in _chunks(event_ids)
        for entry in Entry.objects.filter(event__in=chunk).order_by("pk")
    ]
    stored = Account.objects.select_related("currency", "option", *OWNER_FIELDS)
    accounts = stored.in_bulk({entry.account_id for entry in entries})
    tracked = {pk: books.track(account) for pk, account in accounts.items()}
    for entry in entries:
        entry.account = tracked[entry.account_id]
    return entries


def _later_edits(events: list[Event]) -> Iterator[Event]:
    edited = {
        c.target: event.number for event in events for c in changes.restored_by_undoing(event)
    }
    if not edited:
        return
    later = Event.objects.standing().filter(
        campaign=events[0].campaign_id, number__gt=min(edited.values()), details__has_key="changes"
    )
    for event in later:
        if any(event.number > edited.get(c.target, event.number) for c in changes.kept_in(event)):
            yield event
