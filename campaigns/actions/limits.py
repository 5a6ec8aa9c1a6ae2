"""The one check of a limit. `awards.pay` and `Purchase.take` make it, so every door has it."""

from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import SPEND
from campaigns.queries.limits import Limited, LimitedUse, Limits, in_words
from rules.errors import Refusal


class LimitReached(Refusal):
    code = "limit_reached"


def check(books: Books, draft: Draft) -> None:
    """Refuses a drafted award or spend that is one too many, with the request's other drafts."""
    if (new := _use_in(draft)) is None:
        return
    limits = Limits(books.campaign, draft.event.session or books.session, [new.line])
    undone = {each.event.reverses_id for each in books.drafts}
    stored = (each for each in limits.uses if each.event.pk not in undone)
    drafted = filter(None, map(_use_in, books.drafts))
    allowance = limits.among([*stored, *drafted], new.line, new.who)
    if allowance and allowance.used > allowance.limit:
        raise LimitReached(in_words(new.line, draft.event.subject, allowance.resets))


def _use_in(draft: Draft) -> LimitedUse | None:
    event = draft.event
    line: Limited | None = event.option if event.action == SPEND else event.reason
    if line is None or not line.limit:
        return None
    return LimitedUse.of(event, line, draft.entries[0].amount if draft.entries else None)
