"""What follows when a character or a player drops out of play.

All of it is written into the event that caused it, so one undo puts it all back.
"""

from collections.abc import Iterable

from django.db.models import Q

from campaigns import registry
from campaigns.ledger import changes
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import Account, Attendance, Character, Player, Proposal
from campaigns.queries.seating import backup_for, who_came

_HELP = (Proposal.Kind.OFFER, Proposal.Kind.JOINT)


def character_drops_out(books: Books, draft: Draft, character: Character) -> None:
    """Call it as the character dies or retires, while it is still in play."""
    call_off(books, draft, help_for(character), f"{character} is no longer in play")
    for row in who_came(books.session) if books.session else ():
        if row.character == character and (backup := backup_for(character)):
            # `who_came` may show a stand-in, and an undo must restore what was stored.
            seat_backup(books, draft, Attendance.objects.get(pk=row.pk), character, backup)
            said = [draft.event.summary, f"{backup} takes over"]
            draft.event.summary = " · ".join(filter(None, said))


def seat_backup(
    books: Books, draft: Draft, row: Attendance, fallen: Character | None, backup: Character
) -> None:
    draft.change(row, character=backup)
    for system in registry.systems():
        if fallen and system.on_backup_seated:
            system.on_backup_seated(books, draft, fallen, backup)


def awaits_an_heir(row: Attendance) -> bool:
    """Whether a new character takes this seat: it is empty, or only a death put a backup there."""
    if not row.player.characters.in_play().filter(attendances=row).exists():
        return True
    edits = row.session.events.standing().filter(details__has_key="changes")
    for event in edits.order_by("-number"):
        if (str(row.pk), "character_id") in (change.target for change in changes.kept_in(event)):
            return event.entries.filter(account__kind=Account.Kind.DEATHS).exists()
    return False


def player_drops_out(books: Books, draft: Draft, player: Player) -> None:
    if books.session:
        for row in books.session.attendances.at_table().filter(player=player):
            draft.change(row, status=Attendance.Status.LEFT)
    waiting = books.campaign.proposals.waiting()
    theirs = waiting.filter(Q(proposer=player) | Q(decider=player), kind__in=_HELP)
    call_off(books, draft, theirs, f"{player} has left the campaign")
    for pledge in player.pledges.filter(proposal__in=waiting, points__gt=0):
        draft.change(pledge, points=0)


def call_off_after_undoing(books: Books) -> None:
    """Undoing a resurrection is a way to die too. Call it once the undo is recorded."""
    waiting = books.campaign.proposals.waiting().filter(kind__in=_HELP)
    for proposal in waiting.select_related("character"):
        helped = proposal.helped
        if books.account(helped, Account.Kind.DEATHS).balance:
            call_off(books, books.drafts[-1], [proposal], f"{helped} is no longer in play")


def help_for(character: Character, **where: object) -> Iterable[Proposal]:
    """The offers and calls for help that wait. `where` narrows them."""
    return character.proposals.waiting().filter(kind__in=_HELP, **where)


def call_off(books: Books, draft: Draft, proposals: Iterable[Proposal], why: str) -> None:
    for proposal in proposals:
        draft.change(proposal, status=Proposal.Status.CANCELLED, answer=why, resolved_at=books.now)
