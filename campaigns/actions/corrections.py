from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils import timezone

from campaigns.actions import (
    access,
    departures,
    leftovers,
    proposals,
    restored,
    undo_ways,
)
from campaigns.actions.awards import enter
from campaigns.actions.undo_ways import Ways, ways_to_undo
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import CannotUndo, ShownFirst, WouldOwe
from campaigns.ledger.events import CORRECTION
from campaigns.ledger.recording import action
from campaigns.ledger.reversal import reverse
from campaigns.ledger.rows_after_undo import RowsAfterUndo
from campaigns.models import Account, AnyHolder, Batch, Currency, Event
from campaigns.queries.undo_figures import UndoFigure, figures
from campaigns.queries.undoing import UndoRights
from rules import currency as rules
from rules import names
from rules.errors import BadInput, NotAllowed, Refusal
from rules.words import moved

A_MISTAKE = "Entered by mistake"


class Result(ShownFirst):
    code = "result"
    answer = "Make the correction"


class RestsOn(ShownFirst):
    """Other events need the one being undone. A GM may leave a currency in debt instead.

    `figures` are what undoing them together gives, and a yes holds only while they do.
    """

    code = "rests_on"

    def __init__(
        self,
        later: list[Event],
        debts: list[tuple[Account, int]],
        since: int = 0,
        figures: Sequence[UndoFigure] = (),
    ) -> None:
        self.may_owe, self.figures = bool(debts), figures
        self.lead = undo_ways.lead(later, since)
        self.later = f"{self.lead}: {undo_ways.named(later)}."
        self.rests = later
        self.otherwise = f" Keeping them would leave {WouldOwe.results(debts)}." if debts else ""
        super().__init__(self.later + self.otherwise)

    @property
    def all_shown(self) -> str:
        return f"{self}{sorted(map(repr, self.figures))}"

    @property
    def answers(self) -> dict[str, str]:
        together = {self.token(self.code): "Undo them together"}
        return together | ({self.owing: "Keep them, and allow the debt"} if self.may_owe else {})

    @property
    def owing(self) -> str:
        return self.token("would_owe")


@dataclass(frozen=True)
class UndoPreview:
    """What an undo will do, or the question or refusal that it will meet."""

    figures: list[UndoFigure] = field(default_factory=list)
    refusal: Refusal | None = None


@action(access.gm, name="adjust")
def adjust(books: Books, holder: AnyHolder, currency: Currency, amount: int, reason: str) -> None:
    rules.check_amount(amount)
    if not names.note(reason, "The reason"):
        raise BadInput("A correction needs a reason, so that history can explain it.")
    purse = books.purse(holder, currency)
    after = purse.balance + amount
    debt = " That is a debt, which blocks spending." if after < 0 else ""
    books.confirm(Result(f"{holder}'s {currency}: {moved(purse.balance, after)}.{debt}"))
    books.allow_debt()
    draft = books.record(CORRECTION, "Correction", about=holder, currency=currency, note=reason)
    enter(draft, purse, amount)


def _had_a_hand_in(ask: Ask, event: Event) -> None:
    """The finer limits, such as five minutes, would turn a resent undo into a refusal."""
    if not (UndoRights(ask.player, timezone.now()).runs(event) or event.batch.actor == ask.player):
        raise NotAllowed("Only a GM can undo someone else's action.")


def _had_a_hand_in_all(ask: Ask, batch: Batch) -> None:
    if not ask.is_gm and batch.actor != ask.player:
        for event in batch.events.all():
            _had_a_hand_in(ask, event)


def _had_a_hand_in_each(ask: Ask, events: list[Event]) -> None:
    for event in events:
        _had_a_hand_in(ask, event)


@action(_had_a_hand_in, name="undo_event")
def undo_event(books: Books, event: Event, reason: str = "") -> None:
    take_back(books, [event], reason)


@action(_had_a_hand_in_all, name="undo_batch")
def undo_batch(books: Books, batch: Batch, reason: str = "") -> None:
    """All that still stands of one request."""
    take_back(books, list(batch.events.standing()), reason)


@action(_had_a_hand_in_each, name="undo_together")
def undo_together(books: Books, events: list[Event], reason: str = "") -> None:
    """Events that show as one line, such as a run of quick taps."""
    take_back(books, events, reason)


def take_back(books: Books, events: list[Event], reason: str = "") -> None:
    carry_out(books, choose(books, events), reason)


def preview(
    ask: Ask, events: list[Event], in_bulk: Mapping[Account, int] | None = None
) -> UndoPreview:
    """It follows the undo's own steps as far as the first write, and takes no lock."""
    try:
        ways = ways_to_undo(Books(ask, "", ""), events, in_bulk)
    except (CannotUndo, NotAllowed) as refusal:
        return UndoPreview(refusal=refusal)
    return (
        UndoPreview(refusal=_question(ways, events))
        if ways.later
        else UndoPreview(ways.usual.figures())
    )


def choose(
    books: Books, events: list[Event], in_bulk: Mapping[Account, int] | None = None
) -> list[Event]:
    """All that is to be undone, once whoever asks has agreed to anything more than `events`."""
    ways = ways_to_undo(books, events, in_bulk)
    if ways.later:
        question = _question(ways, events)
        if ways.owing and books.ask.has_confirmed(question.owing):
            books.allow_debt()
            return ways.owing.events
        books.confirm(question)
    return ways.usual.events


def carry_out(books: Books, chosen: list[Event], reason: str) -> None:
    def summary(shifts: Mapping[Account, int]) -> str:
        return ", ".join(map(str, figures(books, shifts, RowsAfterUndo())))

    reopened = proposals.reopen(chosen)
    reverse(books, chosen, reason or A_MISTAKE, summary)
    leftovers.clear(chosen)
    for proposal in reopened.waiting():
        proposals.settle_reopened(books, proposal)
    departures.call_off_after_undoing(books)
    restored.check(chosen)


def _question(ways: Ways, events: list[Event]) -> RestsOn:
    debts = ways.owing.debts if ways.owing else []
    return RestsOn(ways.later, debts, min(e.number for e in events), ways.usual.figures())
