from collections.abc import Iterable
from typing import Any

from django.db import models

from campaigns.ledger.changes import Change
from campaigns.ledger.errors import OverCeiling
from campaigns.models import Account, Entry, Event
from rules.errors import Short


def before_and_after(entries: Iterable[Entry]) -> dict[Account, tuple[int, int]]:
    """An award and what a cap takes of it are two entries, and only their sum counts."""
    balances: dict[Account, tuple[int, int]] = {}
    for entry in entries:
        before, _ = balances.get(entry.account, (entry.balance_after - entry.amount, 0))
        balances[entry.account] = before, entry.balance_after
    return balances


class Draft:
    """An event that is being written. Its accounts show each entry at once."""

    def __init__(self, event: Event, note: str) -> None:
        self.event = event
        self.note = note
        self.entries: list[Entry] = []

    def add(self, account: Account, amount: int, label: str = "") -> None:
        if amount < 0 and account.balance + amount < 0:
            raise Short(account.what, held=account.balance, needed=-amount)
        ceiling = account.ceiling
        if amount > 0 and ceiling is not None and account.balance + amount > ceiling:
            raise OverCeiling(account)
        self.force(account, amount, label)

    def force(self, account: Account, amount: int, label: str = "") -> None:
        """For corrections, penalties and imports. Closing the books asks about any new debt."""
        if amount:
            account.balance += amount
            account.entry_count += 1
            self.entries.append(
                Entry(
                    event=self.event,
                    account=account,
                    position=account.entry_count,
                    amount=amount,
                    balance_after=account.balance,
                    label=label,
                )
            )

    def change(self, row: models.Model, **values: Any) -> None:
        """Saves an edit to an ordinary row. Undoing the event restores the old values."""
        before = {name: row.serializable_value(name) for name in values}
        for name, value in values.items():
            setattr(row, name, value)
        row.save(update_fields=list(values))
        self.on_undo(row, **before)

    def on_undo(self, row: models.Model, **values: Any) -> None:
        """Undoing the event gives `row` these values: how a new row is put away again."""
        for name, before in values.items():
            change = Change.of(row, name, before)
            if change.before != change.after:
                change.keep_in(self.event)
