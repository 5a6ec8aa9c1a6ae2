"""What waits for a yes. Saying yes belongs to each kind; asking and saying no are shared."""

from collections.abc import Collection, Iterable
from typing import Any

from campaigns import registry
from campaigns.actions import access
from campaigns.ledger import changes
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.events import AWARD, PROPOSAL_MAKE
from campaigns.ledger.recording import Permission, action
from campaigns.models import Account, Event, Holder, Player, Proposal, player_of
from campaigns.models.ledger import MAX_LABEL
from campaigns.models.proposals import ProposalQuerySet
from campaigns.queries import proposals as queries
from campaigns.queries import uses
from rules import names
from rules.errors import NotAllowed, Refusal

MAX_WAITING = 20
Status = Proposal.Status
# History puts these words after the name of the player whom a request is about.
_MADE: dict[str, str] = {Proposal.Kind.OFFER: "Offered", Proposal.Kind.BARGAIN: "Was offered"}


class AlreadyResolved(Refusal):
    code = "already_resolved"


class TooManyWaiting(Refusal):
    code = "too_many_waiting"


class HolderChangedHands(Refusal):
    code = "changed_hands"


def decides(ask: Ask, proposal: Proposal) -> None:
    if proposal.decider:
        access.acts_for(ask, proposal.decider)
    else:
        answers_as_gm(ask, proposal)


def answers_as_gm(ask: Ask, proposal: Proposal) -> None:
    if not queries.is_for_tonights_gm(proposal):
        access.gm(ask)
    else:
        access.runs_tonight(ask)
        if not ask.is_gm and ask.player == proposal.proposer:
            raise NotAllowed("Another GM must answer your own request.")


def accepts(kind: Proposal.Kind) -> Permission:
    """Each kind has an action of its own for saying yes, which must not be given another kind."""

    def permission(ask: Ask, proposal: Proposal) -> None:
        decides(ask, proposal)
        if proposal.kind != kind:
            raise NotAllowed(f"“{proposal}” is another kind of request.")

    return permission


def proposed(ask: Ask, proposal: Proposal) -> None:
    access.acts_for(ask, proposal.proposer)


def propose(
    books: Books, kind: str, label: str, *, proposer: Player, note: str = "", **fields: Any
) -> Proposal:
    """`fields` are those of `Proposal`. Undoing the request withdraws it."""
    if proposer.proposals_made.waiting().count() >= MAX_WAITING:
        raise TooManyWaiting(f"{proposer} has {MAX_WAITING} requests waiting. Withdraw one first.")
    proposal = Proposal.objects.create(
        campaign=books.campaign,
        kind=kind,
        label=label[:MAX_LABEL],
        proposer=proposer,
        note=names.note(note),
        made_at=books.now,
        **fields,
    )
    books.keep_apart(proposal.typed_words)
    draft = books.record(
        PROPOSAL_MAKE,
        f"{_MADE.get(kind, 'Asked for')}: {label}",
        about=proposal.player,
        summary=f"Waits for {proposal.decider or 'the GM'}",
        **_occasion(books, proposal),
    )
    draft.on_undo(proposal, status=Status.WITHDRAWN)
    return proposal


@action(decides, name="decline")
def decline(books: Books, proposal: Proposal, *, note: str = "") -> None:
    if proposal.kind == Proposal.Kind.BARGAIN:
        raise NotAllowed(f"“{proposal}” is a bargain, which is taken or refused.")
    turn_down(books, proposal, Status.DECLINED, note)


@action(proposed, name="withdraw")
def withdraw(books: Books, proposal: Proposal) -> None:
    turn_down(books, proposal, Status.WITHDRAWN)


def turn_down(books: Books, proposal: Proposal, status: Status, note: str = "") -> None:
    """Final, since a proposal resolves once. Its opposite is to ask again."""
    resolve(books, proposal, status, note)
    # History puts the asker's name first, which alone would read as if they had declined.
    is_by_another = status == Status.DECLINED or (
        status == Status.WITHDRAWN and proposal.kind == Proposal.Kind.BARGAIN
    )
    books.keep_apart(proposal.typed_words)
    by = f" by {books.batch.author}" if is_by_another else ""
    books.record(
        queries.TURNED_DOWN[status],
        f"{status.label}{by}: {proposal}",
        about=proposal.player,
        note=note,
        **_occasion(books, proposal),
    )


def cancel_after(books: Books, proposal: Proposal, causes: Iterable[Event], why: str) -> None:
    """As the first of `causes` would have, had the request been waiting. Its undo undoes this."""
    undone = {draft.event.reverses_id for draft in books.drafts}
    standing = (cause for cause in causes if cause.pk not in undone)
    if proposal.is_waiting and (first := min(standing, key=lambda e: e.number, default=None)):
        turn_down(books, proposal, Status.CANCELLED, why)
        books.drafts[-1].event.rests_on = first


def reopen(undone: Collection[Event]) -> ProposalQuerySet:
    """Each request whose whole answer is being undone waits again, unless it is undone itself."""
    edits = (change for event in undone for change in changes.kept_in(event))
    edited = [change.row_id for change in edits if change.model == Proposal._meta.label]
    answered = [each.pk for each in queries.left_unanswered_without(undone)]
    requests = Proposal.objects.filter(pk__in=[*edited, *answered])
    # One that is withdrawn with no moment of answer was never made, and no inbox lists it.
    requests.exclude(status=Status.WITHDRAWN, resolved_at=None).update(
        status=Status.WAITING, answer="", resolved_at=None
    )
    unmade = [each.pk for each in queries.made_by(undone).values()]
    requests.filter(pk__in=unmade).update(status=Status.WITHDRAWN)
    return requests


def settle_reopened(books: Books, proposal: Proposal) -> None:
    """An undo has left the request waiting again, and what has happened since may cancel it."""
    theirs = (system.on_request_reopened for system in registry.systems())
    for settle in (_cancel_if_nobody_to_help, *filter(None, theirs)):
        if Proposal.objects.waiting().filter(pk=proposal.pk).exists():
            settle(books, proposal)


def _cancel_if_nobody_to_help(books: Books, proposal: Proposal) -> None:
    """For an offer or a call for help that waits again, after someone dropped out."""
    if proposal.kind not in (Proposal.Kind.OFFER, Proposal.Kind.JOINT):
        return
    helped, since = proposal.helped, queries.events_since(proposal)
    deaths = since.filter(
        entries__account__character=helped,
        entries__account__kind=Account.Kind.DEATHS,
        entries__amount=1,
    )
    exits = [*deaths, *uses.ending(since, helped, "retired_at")]
    cancel_after(books, proposal, exits, f"{helped} is no longer in play")
    for player in filter(None, [proposal.proposer, proposal.decider]):
        exits = uses.ending(since, player, "retired_at")
        cancel_after(books, proposal, exits, f"{player} has left the campaign")


def resolve(books: Books, proposal: Proposal, status: Status, answer: str = "") -> None:
    require_waiting(proposal)
    proposal.status, proposal.answer, proposal.resolved_at = status, names.note(answer), books.now
    proposal.save(update_fields=["status", "answer", "resolved_at"])


def holder_in(proposal: Proposal) -> Holder:
    """Nobody answers for a character that has since gone to another player."""
    holder = proposal.holder
    if player_of(holder) != proposal.player:
        raise HolderChangedHands(
            f"{holder} is no longer {proposal.player}'s. Withdraw “{proposal}”."
        )
    return holder


def require_waiting(proposal: Proposal) -> None:
    if not proposal.is_waiting:
        raise AlreadyResolved(f"“{proposal}” was already {proposal.status}.")


def _occasion(books: Books, proposal: Proposal) -> dict[str, Any]:
    when = {"chapter": proposal.chapter} if proposal.chapter else {"session": books.session}
    # Asking for an award tells as much as getting it.
    is_private = proposal.reason and AWARD.is_private(proposal.reason.currency)
    return {**when, "is_private": True} if is_private else when
