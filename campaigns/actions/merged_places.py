"""Where a merged seat was, and where it meant to be. The seat that stays takes its places."""

from collections.abc import Mapping

from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import PAID_BY_A_SHEET
from campaigns.models import Attendance, Character, Player

Status = Attendance.Status


def take_attendance(
    draft: Draft, spare: Player, into: Player, twins: Mapping[Character, Character]
) -> None:
    """Not of a night whose sheet paid `spare`, since amending it would then pay `into` again."""
    paid = spare.events.standing().filter(action__in=PAID_BY_A_SHEET)
    nights = spare.attendances.came().exclude(session__gm=into).select_related("character")
    own = {row.session_id: row for row in into.attendances.all()}
    for row in nights.exclude(session__in=paid.exclude(session=None).values("session")):
        played = twins.get(row.character, row.character) if row.character else None
        if (kept := own.get(row.session_id)) is None:
            draft.change(row, player=into, character=played)
            continue
        if kept.status == Status.ABSENT or row.status == Status.PRESENT:
            draft.change(kept, status=row.status)
        draft.change(row, status=Status.ABSENT)


def take_plans(books: Books, draft: Draft, spare: Player, into: Player) -> None:
    """Whatever `into` has said for itself stands."""
    for reply in spare.replies.filter(day__gte=books.today, is_coming__isnull=False):
        answer, _ = into.replies.get_or_create(campaign=books.campaign, day=reply.day)
        if answer.is_coming is None:
            draft.change(answer, is_coming=reply.is_coming)
    for wish in spare.goals.exclude(option=None):
        goal, _ = into.goals.get_or_create(campaign=books.campaign, currency=wish.currency)
        if goal.option_id is None:
            draft.change(goal, option=wish.option, since=wish.since)
