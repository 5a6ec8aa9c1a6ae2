"""History and balances as rows, under headers that an import recognises."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.functional import cached_property

from campaigns.models import AnyHolder, Currency, Event, Holder, Player
from campaigns.models.typed_words import put_back
from campaigns.queries import balances, history, secrecy
from rules import names
from rules.errors import Refusal
from rules.imports import name_key

Row = tuple[str | int | date | None, ...]

HISTORY = (
    "Date",
    "Holder",
    "Currency",
    "Amount",
    "Balance",
    "What",
    "Note",
    "Result",
    "Session",
    "By",
)
BALANCES = ("Date", "Holder", "Currency", "Balance", "Score")
_HOLDERS = ("character", "player", "sharedholder")
# A file is made while a page thread waits, and a workbook is by far the slower.
MAX_EVENTS = {"xlsx": 50_000, "csv": 200_000}


class TooLong(Refusal):
    code = "too_long"

    def __init__(self, kind: str, has_csv: bool) -> None:
        super().__init__(
            f"This history has over {MAX_EVENTS[kind]:,} events, the most that one "
            f"{kind.upper()} export holds. {'CSV holds it all. ' if has_csv else ''}"
            "To narrow it, use Export on one holder's statement. "
            "A GM can also download the whole campaign from Settings."
        )


@dataclass
class Export:
    """What `reader` may see, narrowed to one holder, one currency or both."""

    reader: Player
    holder: AnyHolder | None = None
    currency: Currency | None = None

    @property
    def today(self) -> date:
        return self.reader.campaign.day_of(timezone.now())

    def balances(self) -> Iterator[Row]:
        today = self.today
        for each in balances.seen_by(self.reader):
            if self.holder in (None, each.holder) and self.currency in (None, each.currency):
                holder, currency = self._names[each.holder.pk], self._names[each.currency.pk]
                yield today, holder, currency, each.points, each.score

    def history(self) -> Iterator[Row]:
        """Oldest first: a row for each change of points, and one for an event that made none."""
        hidden = secrecy.hidden_from(self.reader.campaign, self.reader) | {None}
        for _, joined in groupby(
            self._events_with_entries().iterator(5000), lambda row: row.number
        ):
            rows = list(joined)
            points = [row for row in rows if row.entries__account__currency not in hidden]
            for row in points:
                holder, currency = (
                    self._names[row.owner],
                    self._names[row.entries__account__currency],
                )
                amounts = row.entries__amount, row.entries__balance_after
                yield row.dated, holder, currency, *amounts, *_words(row, row.entries__label)
            if not points:
                row = rows[0]
                yield row.dated, self._names.get(row.about), None, None, None, *_words(row, "")

    @cached_property
    def too_long(self) -> dict[str, TooLong]:
        """The kinds of file that this history does not fit in, each with its refusal."""
        if self.reader.campaign.last_event <= min(MAX_EVENTS.values()):
            return {}
        count = self._events().values("pk")[: max(MAX_EVENTS.values()) + 1].count()
        has_csv = count <= MAX_EVENTS["csv"]
        return {kind: TooLong(kind, has_csv) for kind, most in MAX_EVENTS.items() if count > most}

    def _events(self) -> QuerySet[Event]:
        wanted = Q()
        if self.holder:
            wanted &= Q((f"entries__account__{self.holder._meta.model_name}", self.holder))
        if self.currency:
            wanted &= Q(entries__account__currency=self.currency)
        # One filter makes one join, which the export's columns then share.
        return history.visible(self.reader.campaign, self.reader).filter(wanted)

    def _events_with_entries(self) -> QuerySet[Event, Any]:
        return (
            self._events()
            .annotate(
                dated=Coalesce("session__date", "day"),
                about=Coalesce("character", "player", "sharedholder"),
                owner=Coalesce(*(f"entries__account__{field}" for field in _HOLDERS)),
                author=Coalesce("batch__actor__name", "batch__outsider"),
            )
            .order_by("number", "entries__id")
            .values_list(
                *("number", "dated", "about", "owner", "author", "label", "summary"),
                *("note__text", "note__words", "session__number", "entries__account__currency"),
                *("entries__amount", "entries__balance_after", "entries__label", "is_veiled"),
                named=True,
            )
        )

    @cached_property
    def _names(self) -> dict[UUID, str]:
        campaign = self.reader.campaign
        currencies = list(campaign.currencies.all())
        sharing = Counter(names.key(currency.name) for currency in currencies)
        return {
            **{c.pk: c.name if sharing[names.key(c.name)] == 1 else c.slug for c in currencies},
            **{holder.pk: holder.name for holder in campaign.shared_holders.all()},
            **_told_apart(list(campaign.players.all())),
            **_told_apart(list(campaign.characters.all())),
        }


def _words(row: Any, own_label: str) -> Row:
    summary = "" if row.is_veiled else row.summary
    return (
        own_label or put_back(row.label, row.note__words),
        row.note__text,
        summary,
        row.session__number,
        row.author,
    )


def _told_apart(holders: list[Holder]) -> dict[UUID, str]:
    """A sheet has only names to go by, so a retired Mara becomes “Mara (2)” beside a new one."""
    taken: set[str] = set()
    named = {}
    for holder in sorted(holders, key=lambda each: (bool(each.retired_at), each.created_at)):
        name = names.numbered(holder.name, lambda each: name_key(each) in taken)
        taken.add(name_key(name))
        named[holder.pk] = name
    return named
