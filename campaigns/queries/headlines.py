"""The last few events, each in a few words that anyone may read."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from uuid import UUID

from campaigns.ledger import levels
from campaigns.ledger.events import AWARD, SHEET_LINE
from campaigns.models import Entry
from campaigns.queries.feed import FeedLine
from rules.words import amount_of

MOST_HEADLINES = 3


@dataclass(frozen=True)
class Headline:
    number: int
    who: str
    what: str


def headlines(lines: list[FeedLine], left_off: Collection[UUID]) -> list[Headline]:
    """`left_off` has the ids of currencies whose events are not wanted."""
    wanted = (
        line
        for line in lines
        if not any(each.is_reversed or each.currency_id in left_off for each in line.events)
    )
    return [_headline(line) for line in islice(wanted, MOST_HEADLINES)]


def _headline(line: FeedLine) -> Headline:
    event = line.event
    if gain := _gain(line):
        who, what = str(event.sharedholder or line.who), gain
    else:
        who, what = line.who, f"· {line.label}" if line.who else line.label
    return Headline(event.number, who, " · ".join([what, *levels.announced_in(line.events)]))


def _gain(line: FeedLine) -> str:
    """“gained 2 Hope”, for awards that gave everyone in them the same. Otherwise blank."""
    if line.event.action not in (AWARD, SHEET_LINE):
        return ""
    entries = Entry.objects.filter(event__in=line.events, account__currency__secret=False)
    by_purse: Counter[tuple[UUID, str]] = Counter()
    for purse, name, amount in entries.values_list("account", "account__currency__name", "amount"):
        by_purse[purse, name] += amount
    gains = {(name, amount) for (_, name), amount in by_purse.items()}
    if len(gains) != 1:
        return ""
    name, amount = gains.pop()
    return f"{'gained' if amount > 0 else 'lost'} {amount_of(abs(amount), name)}" if amount else ""
