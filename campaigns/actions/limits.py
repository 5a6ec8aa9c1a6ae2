"""The one check of a limit. `awards.pay` and `Purchase.take` make it, so every door has it."""

from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import SPEND
from campaigns.queries.limits import Allowance, Limited, Limits, Taking
from rules.currency import LimitFor
from rules.errors import Refusal
from rules.words import counted


class LimitReached(Refusal):
    code = "limit_reached"

    def __init__(self, taking: Taking, allowance: Allowance) -> None:
        line, subject = taking.line, taking.event.subject
        times = "once" if line.limit == 1 else counted(line.limit, "time")
        whom = subject if subject and line.limit_for == LimitFor.EACH else "the table"
        super().__init__(
            f"“{line.limit_group or line}” is limited to {times} for {whom}. "
            f"That resets {allowance.resets}."
        )


def check(books: Books, draft: Draft) -> None:
    """Refuses a drafted award or spend that is one too many, with the request's other drafts."""
    if (new := _taking(draft)) is None:
        return
    limits = Limits(books.campaign, draft.event.session or books.session, [new.line])
    undone = {each.event.reverses_id for each in books.drafts}
    stored = (each for each in limits.takings if each.event.pk not in undone)
    drafted = filter(None, map(_taking, books.drafts))
    allowance = limits.among([*stored, *drafted], new.line, new.who)
    if allowance and allowance.used > allowance.limit:
        raise LimitReached(new, allowance)


def _taking(draft: Draft) -> Taking | None:
    event = draft.event
    line: Limited | None = event.option if event.action == SPEND else event.reason
    if line is None or not line.limit:
        return None
    return Taking.of(event, line, draft.entries[0].amount if draft.entries else None)
