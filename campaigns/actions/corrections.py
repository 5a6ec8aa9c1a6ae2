from collections.abc import Iterator
from itertools import filterfalse
from uuid import UUID

from django.utils import timezone

from campaigns.actions import access, restored
from campaigns.actions.awards import enter
from campaigns.ledger import changes
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import CannotUndo, ShownFirst, WouldOwe
from campaigns.ledger.recording import action
from campaigns.ledger.reversal import Plan, reverse
from campaigns.models import Account, Batch, Chapter, Currency, Event, Holder, Proposal, Record
from campaigns.queries.undoing import UndoRights
from rules import currency as rules
from rules import names
from rules.errors import BadInput, NotAllowed
from rules.words import listed, moved

A_MISTAKE = "Entered by mistake"
_TALLIES = [kind for kind in Account.Kind if kind != Account.Kind.CURRENCY]


class Result(ShownFirst):
    answer = "Make the correction"


class RestsOn(ShownFirst):
    """Other events need the one being undone. A GM may leave a currency in debt instead.

    An event from before `since` can be among them, once what it first drew on has been undone.
    """

    def __init__(
        self, later: list[Event], debts: list[tuple[Account, int]], since: int = 0
    ) -> None:
        self.may_owe = bool(debts)
        which = "Later" if all(event.number > since for event in later) else "Other"
        self.lead = f"{which} events rest on this"
        self.later = f"{self.lead}: {listed(map(_named, later))}."
        otherwise = f" Keeping them would leave {WouldOwe.results(debts)}." if debts else ""
        super().__init__(self.later + otherwise)

    @property
    def answers(self) -> dict[str, str]:
        together = {self.token(self.code): "Undo them together"}
        return together | ({self.owing: "Keep them, and allow the debt"} if self.may_owe else {})

    @property
    def owing(self) -> str:
        return self.token("would_owe")


@action(access.gm)
def adjust(books: Books, holder: Holder, currency: Currency, amount: int, reason: str) -> None:
    rules.check_amount(amount)
    if not names.note(reason, "The reason"):
        raise BadInput("A correction needs a reason, so that history can explain it.")
    purse = books.purse(holder, currency)
    after = purse.balance + amount
    debt = " That is a debt, which blocks spending." if after < 0 else ""
    books.confirm(Result(f"{holder}'s {currency}: {moved(purse.balance, after)}.{debt}"))
    books.allow_debt()
    event = books.event("correction", "Correction", about=holder, currency=currency, note=reason)
    enter(event, purse, amount)


def _had_a_hand_in(ask: Ask, event: Event) -> None:
    """The finer limits, such as five minutes, would turn a resent undo into a refusal."""
    if not (UndoRights(ask.player, timezone.now()).runs(event) or event.batch.actor == ask.player):
        raise NotAllowed("Only a GM can undo someone else's action.")


def _had_a_hand_in_all(ask: Ask, batch: Batch) -> None:
    if not ask.is_gm and batch.actor != ask.player:
        for event in batch.events.all():
            _had_a_hand_in(ask, event)


@action(_had_a_hand_in)
def undo_event(books: Books, event: Event, reason: str = "") -> None:
    take_back(books, [event], reason)


@action(_had_a_hand_in_all)
def undo_batch(books: Books, batch: Batch, reason: str = "") -> None:
    """All that still stands of one request."""
    take_back(books, list(batch.events.standing()), reason)


def take_back(books: Books, events: list[Event], reason: str = "") -> None:
    standing = Event.objects.standing().in_bulk([event.pk for event in events])
    if not events or len(standing) < len(events):
        is_undo = any(event.reverses_id for event in events)
        raise CannotUndo(
            "An undo cannot be undone. To bring the event back, do it again."
            if is_undo
            else "That has already been undone."
        )
    _check_rights(books, events)
    chosen = _with_what_rests_on(books, events)
    reverse(books, chosen, reason or A_MISTAKE)
    restored.check(chosen)


def _with_what_rests_on(books: Books, events: list[Event]) -> list[Event]:
    plan = Plan(books, also=_told_in_chapters_begun_by)
    plan.include([*events, *_told_in_stories_opened_by(events)])
    plan.keep_within(_TALLIES)
    least, debts = list(plan.events.values()), plan.debts()
    plan.keep_within(Account.Kind)
    if stuck := [account for account in plan.broken() if not account.currency_id]:
        raise CannotUndo(f"That cannot be undone: it would put {stuck[0].what} out of bounds.")
    is_gm = UndoRights(books.actor, books.now).runs(events[0])
    asked = {event.pk for event in events}
    if later := [event for event in plan.events.values() if event.pk not in asked]:
        later.sort(key=lambda event: event.number)
        owed = debts if is_gm and len(least) == len(events) else []
        question = RestsOn(later, owed, since=min(event.number for event in events))
        if question.may_owe and books.ask.has_confirmed(question.owing):
            books.allow_debt()
            return least
        try:
            _check_rights(books, later, _preamble(books, later, question))
        except NotAllowed:
            if question.may_owe:
                return least
            raise
        books.confirm(question)
    if plan.debts() and not is_gm:
        raise NotAllowed(f"That would leave {WouldOwe.results(plan.debts())}. Ask a GM.")
    return list(plan.events.values())


def _told_in_stories_opened_by(events: list[Event]) -> list[Event]:
    """A story leaves every list with its opening, so nothing in it may be left standing."""
    chapters = [event.chapter_id for event in events if event.action == "story.open"]
    return list(Event.objects.standing().filter(chapter__story__chapters__in=chapters))


def _told_in_chapters_begun_by(events: list[Event]) -> Iterator[Event]:
    """A chapter goes with its beginning. What has no undo moved nothing, and stays in history."""
    for event in events:
        if begun := _edited(event, Chapter, closed_at=None):
            told = Event.objects.standing().filter(chapter__in=begun, number__gt=event.number)
            yield from filterfalse(_is_answered_request, told.filter(is_final=False))


def _is_answered_request(event: Event) -> bool:
    asked = _edited(event, Proposal, status=Proposal.Status.WAITING)
    return bool(asked) and not Proposal.objects.waiting().filter(pk__in=asked).exists()


def _edited(event: Event, model: type[Record], **left: object) -> list[UUID]:
    """The ids of the rows in which the event left this value."""
    return [
        UUID(change.id)
        for change in changes.kept_in(event)
        if change.model == model._meta.label and (change.field, change.after) in left.items()
    ]


def _preamble(books: Books, later: list[Event], question: RestsOn) -> str:
    """Whoever is refused may not be one who sees these events."""
    if not books.ask.is_gm and any(e.is_private and e.player != books.actor for e in later):
        return f"{question.lead}. "
    return f"{question.later} "


def _check_rights(books: Books, events: list[Event], preamble: str = "") -> None:
    rights = UndoRights(books.actor, books.now)
    for event in events:
        if event.is_final:
            raise CannotUndo(f"{preamble}“{event}” is not the kind of event that can be undone.")
        if why_not := rights.why_not(event):
            raise NotAllowed(preamble + why_not)


def _named(event: Event) -> str:
    holder = event.character or event.player
    return f"“{event}” ({holder})" if holder else f"“{event}”"
