"""What posting a sheet would do, found by paying it into books that are never closed.

The steps are the action's own. They only draft events in memory, so a preview writes nothing and
needs no lock. Keep it so: a step that edits a row does not belong here.
"""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.actions import refills, sheets
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import AnyHolder, Currency, Session
from campaigns.queries import recaps
from campaigns.queries.sheets import Cells, Sheet
from rules.words import change_of

Purse = tuple[AnyHolder, Currency]


@dataclass(frozen=True)
class SheetOutcome:
    """For one purse. `earned` is all that the sheet will have paid it, as the recap gives it."""

    held: int
    after: int
    earned: int
    lost_to_the_cap: int
    lost_at_the_end: int


def preview(sheet: Sheet, cells: Cells, **columns: int | None) -> dict[Purse, SheetOutcome]:
    """It refuses a value as posting would. It asks no questions, and checks nobody's rights."""
    occasion = sheet.occasion
    owner = occasion.campaign.players.owner()
    books = Books(replace(Ask.by(owner), campaign=copy(occasion.campaign)), "preview", "")
    sheets.settle(books, sheet, cells)
    sheets.pay_columns(books, sheet, columns)
    paying = list(books.drafts)
    if isinstance(occasion, Session) and occasion.is_open and occasion.closed_at is None:
        refills.lapse(books, occasion)

    posted = {
        (each.holder, currency): each.points
        for currency, rows in recaps.totals(occasion).items()
        for each in rows
    }
    awards = [draft for draft in paying if not draft.event.reverses_id]
    purses = [(cell.holder, cell.reason.currency) for cell in sheet.cells]
    purses += [*posted, *filter(None, map(_purse_paid_by, awards))]
    books.load(holder for holder, _ in purses)
    paid, netted, moved = _shifts(paying), _shifts(awards), _shifts(books.drafts)
    due: Counter[UUID] = Counter()
    for draft in awards:
        if draft.entries:
            due[draft.entries[0].account_id] += draft.event.details["amount"]

    def outcome(holder: AnyHolder, currency: Currency) -> SheetOutcome:
        account = books.purse(holder, currency)
        return SheetOutcome(
            held=account.balance - moved[account.pk],
            after=account.balance,
            earned=posted.get((holder, currency), 0) + paid[account.pk],
            lost_to_the_cap=due[account.pk] - netted[account.pk],
            lost_at_the_end=paid[account.pk] - moved[account.pk],
        )

    return {purse: outcome(*purse) for purse in dict.fromkeys(purses)}


def shares(sheet: Sheet, cells: Cells) -> list[str]:
    """`Mara +3 Fortune`, for each purse that the sheet pays or would pay but for a cap."""
    return [
        f"{holder} {change_of(outcome.earned, currency)}"
        for (holder, currency), outcome in preview(sheet, cells).items()
        if outcome.earned or outcome.lost_to_the_cap
    ]


def _purse_paid_by(draft: Draft) -> Purse | None:
    event = draft.event
    return (event.holder, event.currency) if event.holder and event.currency else None


def _shifts(drafts: Iterable[Draft]) -> Counter[UUID]:
    """By account id."""
    shifts: Counter[UUID] = Counter()
    for draft in drafts:
        for entry in draft.entries:
            shifts[entry.account_id] += entry.amount
    return shifts
