"""One account's entries, newest first, and the outline of its whole life."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.models import Account, AnyHolder, Campaign, Currency, Entry, Event, Player
from campaigns.models.prepared import prepared
from campaigns.queries import history

CHART_POINTS = 120


@dataclass(frozen=True)
class Statement(history.HistoryPage):
    """`older` is a position in the account, not an event's number."""

    amounts: dict[Event, int]
    balances: dict[Event, int]
    labelled: dict[Event, list[tuple[str, int]]]


@prepared
def _accounts(holder: AnyHolder, currency: Currency) -> QuerySet[Account]:
    return holder.accounts.filter(currency=currency)


def account_of(holder: AnyHolder, currency: Currency) -> Account | None:
    return _accounts.first(holder, currency)


def page(account: Account, reader: Player, before: int | None = None) -> Statement:
    rows = _entries(account, reader.campaign, reader, before)
    events = history.in_full(_events([row[0] for row in rows]), known=[reader])
    by_id = {event.pk: event for event in events}
    amounts, balances, labelled, starts = {}, {}, {}, {}
    for pk, together in groupby(rows, lambda row: row[0]):
        own, event = list(together), by_id[pk]
        amounts[event] = sum(amount for _, _, amount, _, _ in own)
        labelled[event] = [(label, amount) for _, _, amount, _, label in own if label]
        balances[event], starts[event] = own[0][3], own[-1][1]
    lines, older = history.lines(events), None
    if len(rows) > history.PAGE:
        lines = history.without_the_cut(lines)
        older = starts[lines[-1].events[-1]]
    return Statement(history.sections(lines), older, amounts, balances, labelled)


@prepared
def _entries(
    account: Account, campaign: Campaign, reader: Player, before: int | None
) -> QuerySet[Entry, tuple[Any, ...]]:
    visible = history.visible(campaign, reader)
    entries = account.entries.filter(Exists(visible.filter(pk=OuterRef("event"))))
    if before:
        entries = entries.filter(position__lt=before)
    newest = entries.order_by("-position")[: history.PAGE + 1]
    return newest.values_list("event", "position", "amount", "balance_after", "label")


@prepared
def _events(ids: list[UUID]) -> QuerySet[Event]:
    return history.newest_first(Event.objects.filter(pk__in=ids))


def outline(account: Account) -> list[tuple[date, int]]:
    """Balances at evenly spaced entries, so a long history costs no more than a short one."""
    count = account.entry_count
    positions = {1 + (count - 1) * step // (CHART_POINTS - 1) for step in range(CHART_POINTS)}
    points = _at_positions(account, frozenset(positions))
    # One step for each request and day: a sheet's lines are private, and arrived together.
    steps = {(batch, night or day): balance for batch, night, day, balance in points}
    return [(day, balance) for (_, day), balance in steps.items()]


@prepared
def _at_positions(account: Account, positions: frozenset[int]) -> QuerySet[Entry, tuple[Any, ...]]:
    rows = account.entries.filter(position__in=positions).order_by("position")
    return rows.values_list("event__batch", "event__session__date", "event__day", "balance_after")
