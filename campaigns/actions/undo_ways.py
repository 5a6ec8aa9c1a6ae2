"""The ways in which some events can be undone, and why not. It only reads, so pages ask too."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from campaigns.actions import leftovers, restored
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import CannotUndo, WouldOwe
from campaigns.ledger.events import (
    PROPOSAL_CANCELLED,
    PROPOSAL_MAKE,
    PROPOSAL_QUOTE,
    STARTING,
    VOTE,
)
from campaigns.ledger.reversal import Plan
from campaigns.ledger.rows_after_undo import RowsAfterUndo
from campaigns.models import Account, Event
from campaigns.models.ledger import account_kinds
from campaigns.queries import history, limits, proposals, secrecy, uses, votes
from campaigns.queries.undo_figures import UndoFigure, figures
from campaigns.queries.undoing import UndoRights
from campaigns.queries.viewer import Viewer
from rules.errors import NotAllowed
from rules.words import listed


@dataclass(frozen=True)
class Way:
    """Events to reverse together, and what comes of it."""

    books: Books
    events: list[Event]
    shifts: Counter[Account]
    debts: list[tuple[Account, int]]

    @classmethod
    def of(cls, plan: Plan) -> "Way":
        return cls(plan.books, list(plan.events.values()), plan.shifts.copy(), plan.debts())

    def figures(self) -> list[UndoFigure]:
        rows = RowsAfterUndo(self.events)
        for trait in leftovers.stray_traits(self.events):
            rows.include(trait)
        return figures(self.books, self.shifts, rows)


@dataclass(frozen=True)
class Ways:
    """If other events must go too, they are `later`. Keeping them may be allowed, as a debt."""

    usual: Way
    later: list[Event] = field(default_factory=list)
    owing: Way | None = None


def ways_to_undo(
    books: Books, events: list[Event], in_bulk: Mapping[Account, int] | None = None
) -> Ways:
    """`in_bulk` is what the rest of the first event's batch entered, if the caller reverses it."""
    _require_standing(events)
    gathering, rights = _Gathering(), UndoRights(books.actor, books.now, events)
    _check_rights(rights, [event for event in events if event.action != PROPOSAL_CANCELLED])
    plan = Plan(books, also=gathering, apart=None if in_bulk is None else events[0].batch_id)
    plan.shifts.subtract(in_bulk or {})
    plan.include(events)
    asked = {*events, *(e for e in plan.events.values() if _is_implied(e, events))}
    kinds = [kind for kind, _ in account_kinds()]
    plan.keep_within(kind for kind in kinds if kind != Account.Kind.CURRENCY)
    least = Way.of(plan)
    plan.keep_within(kinds)
    if stuck := [account for account in plan.broken() if not account.currency_id]:
        raise CannotUndo(f"That cannot be undone: it would put {stuck[0].what} out of bounds.")
    usual, runs_it = Way.of(plan), rights.runs(events[0])
    owing = least if runs_it and least.debts and asked.issuperset(least.events) else None
    later = sorted(set(usual.events) - asked, key=lambda event: event.number)
    _keep_secrets(books, [usual, least])
    try:
        _check_rights(rights, later, _preamble(books, later, events), gathering.found)
        _check_rows(usual.events)
    except (NotAllowed, CannotUndo):
        if owing is None:
            raise
        usual, later = owing, []
        _check_rows(usual.events)
    if usual.debts and not runs_it:
        raise NotAllowed(f"That would leave {WouldOwe.results(usual.debts)}. Ask a GM.")
    return Ways(usual, later, owing if later else None)


def is_offered(viewer: Viewer, event: Event) -> bool:
    """Whether a page shows its Undo. Most events are settled without working out the ways."""
    if not viewer.undo.allows(event):
        return False
    try:
        if event.action in (PROPOSAL_MAKE, PROPOSAL_QUOTE, VOTE):
            _require_unanswered([event])
        if not _is_plain(viewer, event):
            ways_to_undo(Books(Ask.by(viewer.player), "", ""), [event])
    except (NotAllowed, CannotUndo):
        return False
    return True


def lead(later: list[Event], since: int) -> str:
    """An event from before `since` can be among them, once what it drew on has been undone."""
    return f"{'Later' if all(e.number > since for e in later) else 'Other'} events rest on this"


def named(events: list[Event]) -> str:
    return listed(
        f"“{e}” ({whose})" if (whose := e.subject or e.holder) else f"“{e}”" for e in events
    )


class _Gathering:
    """Finds what a thing's making takes with it. That may go even if it has no undo of its own."""

    def __init__(self) -> None:
        self.found: set[Event] = set()
        self._going: list[Event] = []

    def __call__(self, events: list[Event]) -> set[Event]:
        self._going += events
        found = set(self._find(events))
        self.found |= found
        return found

    def _find(self, events: list[Event]) -> Iterator[Event]:
        yield from proposals.cancelled_by(events)
        yield from limits.over_without(self._going)
        for event in events:
            yield from uses.of_what_was_begun_by(event)


def _is_implied(event: Event, asked: list[Event]) -> bool:
    """Whoever undoes a story's end need not be asked about the requests that it cancelled.

    Nor need whoever undoes a making be asked about the starting amounts that it paid.
    """
    if event.action == STARTING:
        return any(event.rests_on_id == each.pk for each in asked)
    return event.action == PROPOSAL_CANCELLED and any(
        event.batch_id == each.batch_id or event.rests_on_id == each.pk for each in asked
    )


def _is_plain(viewer: Viewer, event: Event) -> bool:
    """Whether nothing can stand in the way. A GM may undo whatever else rests on the event."""
    if "changes" not in event.details:
        return viewer.is_gm or viewer.undo.leaves_others_alone(event)
    if event.number == viewer.campaign.last_event:
        return True
    if not viewer.is_gm or viewer.undo.is_overtaken(event):
        return False
    try:
        _check_rows([event])
    except CannotUndo:
        return False
    return True


def _require_standing(events: list[Event]) -> None:
    standing = Event.objects.standing().in_bulk([event.pk for event in events])
    if not events or len(standing) < len(events):
        is_undo = any(event.reverses_id for event in events)
        raise CannotUndo(
            "An undo cannot be undone. To bring the event back, do it again."
            if is_undo
            else "That has already been undone."
        )
    if all(event.is_final for event in events):
        raise CannotUndo(f"“{events[0]}” is not the kind of event that can be undone.")
    _require_unanswered(events)


def _require_unanswered(events: list[Event]) -> None:
    for event, asked in (proposals.made_by(events) | proposals.priced_by(events)).items():
        if not asked.is_waiting:
            raise CannotUndo(f"“{event}” cannot be undone: it was already {asked.status}.")
    for event in events:
        if event.action == VOTE and event.session and votes.is_closed(event.session):
            raise CannotUndo(f"“{event}” cannot be undone: the awards are already posted.")


def _check_rows(events: list[Event]) -> None:
    restored.check_rows(events, RowsAfterUndo(events))


def _keep_secrets(books: Books, ways: list[Way]) -> None:
    """Any fuller answer would name a secret event, or give a secret balance."""
    if books.ask.is_gm:
        return
    owing = secrecy.hidden_accounts((each for way in ways for each, _ in way.debts), books.actor)
    shared = {event.pk for way in ways for event in way.events if event.sharedholder_id}
    seen = history.visible(books.campaign, books.actor).filter(pk__in=shared)
    if owing or (shared and seen.count() < len(shared)):
        raise NotAllowed("Only a GM can undo that now.")


def _preamble(books: Books, later: list[Event], asked: list[Event]) -> str:
    """Whoever is refused may not be one who sees these events."""
    words = lead(later, min(event.number for event in asked))
    if not books.ask.is_gm and any(e.is_private and e.player != books.actor for e in later):
        return f"{words}. "
    return f"{words}: {named(later)}. "


def _check_rights(
    rights: UndoRights, events: list[Event], preamble: str = "", excused: Collection[Event] = ()
) -> None:
    for event in events:
        if event.is_final and event not in excused:
            raise CannotUndo(f"{preamble}“{event}” is not the kind of event that can be undone.")
        if why_not := rights.why_not(event):
            raise NotAllowed(preamble + why_not)
