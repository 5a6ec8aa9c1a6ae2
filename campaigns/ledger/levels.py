"""Word of a new level. It is added as the books close, so it comes however the points did."""

import re
from collections.abc import Iterable, Iterator

from campaigns.ledger.drafts import Draft, before_and_after
from campaigns.models import Event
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
    for account, (before, after) in before_and_after(draft.entries).items():
        if after > before and (currency := account.currency) and not currency.secret:
            old, new = (
                level_at(held, begins=tuple(currency.levels), step=currency.level_step)
                for held in (before, after)
            )
            if old and new and new.number > old.number:
                yield f"{account.owner} is now level {new.number}"
