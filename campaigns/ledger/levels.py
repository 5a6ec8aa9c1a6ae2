"""Word of a new level. It is added as the books close, so it comes however the points did."""

import re
from collections.abc import Iterable, Iterator

from campaigns.ledger.drafts import Draft
from campaigns.models import Account, Event
from rules.levels import level_at

_JOINT = " · "
_NEWS = re.compile(r".+ is now level \d+")


def announce_in(draft: Draft) -> None:
    """Adds each new level to the event's summary."""
    if news := list(_rises(draft)):
        draft.event.summary = _JOINT.join(filter(None, [draft.event.summary, *news]))


def announced_in(events: Iterable[Event]) -> list[str]:
    parts = (part for event in events for part in event.summary.split(_JOINT))
    return [part for part in parts if _NEWS.fullmatch(part)]


def _rises(draft: Draft) -> Iterator[str]:
    # An award and what a cap takes of it are two entries, and only their sum counts.
    before: dict[Account, int] = {}
    after: dict[Account, int] = {}
    for entry in draft.entries:
        before.setdefault(entry.account, entry.balance_after - entry.amount)
        after[entry.account] = entry.balance_after
    for account, points in after.items():
        if points > before[account] and (currency := account.currency) and not currency.secret:
            old, new = (
                level_at(held, begins=tuple(currency.levels), step=currency.level_step)
                for held in (before[account], points)
            )
            if old and new and new.number > old.number:
                yield f"{account.owner} is now level {new.number}"
