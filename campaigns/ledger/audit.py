"""Proves the stored balances against the history."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from uuid import UUID

from django.db.models import Count, Q

from campaigns import registry
from campaigns.ledger import one_writer
from campaigns.models import Campaign, Entry, Event


def mismatches(campaign: Campaign) -> list[str]:
    """One line for each. A write that lands meanwhile is not seen, so it cannot look like one."""
    with one_writer.steady_view():
        theirs = (audit for system in registry.systems() for audit in system.audits)
        checks = (_balances, _reversals, *theirs, _repeats)
        return [line for check in checks for line in check(campaign)]


def _balances(campaign: Campaign) -> Iterator[str]:
    for account in campaign.accounts.all():
        total = count = 0
        entries = account.entries.order_by("position")
        lines = entries.values_list("position", "amount", "balance_after")
        for count, (position, amount, after) in enumerate(lines, 1):
            total += amount
            if (position, after) != (count, total):
                yield f"{account}: entry {count} should leave {total}, but says {after}."
                break
        else:
            if (account.balance, account.entry_count) != (total, count):
                yield f"{account}: the balance is {account.balance}, but entries sum to {total}."


def _reversals(campaign: Campaign) -> Iterator[str]:
    paired = Q(event__reverses__isnull=False) | Q(event__reversal__isnull=False)
    lines = Entry.objects.filter(paired, event__campaign=campaign)
    left: dict[UUID, Counter[UUID]] = defaultdict(Counter)
    for event, reverses, account, amount in lines.values_list(
        "event", "event__reverses", "account", "amount"
    ):
        left[reverses or event][account] += amount
    for event, amounts in left.items():
        if any(amounts.values()):
            yield f"“{Event.objects.get(pk=event)}” was not reversed whole."


def _repeats(campaign: Campaign) -> Iterator[str]:
    keyed = Event.objects.standing().filter(campaign=campaign).exclude(once="")
    for row in keyed.values("once").annotate(times=Count("pk")).filter(times__gt=1):
        yield f"{row['once']} may happen once, but stands {row['times']} times."
