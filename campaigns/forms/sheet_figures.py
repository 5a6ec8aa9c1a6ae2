"""A sheet's preview in words, the same for the page as it opens and for its live totals."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from campaigns.actions.sheet_previews import Purse, SheetOutcome
from campaigns.models import Currency
from rules.words import amount_of, counted, figure, listed, signed

MOST_NAMED = 3


class RowFigures(NamedTuple):
    """One row's. Each is put into the element whose `data-figure` has its name."""

    total: str = ""
    held: str = ""
    after: str = ""
    loss: str = ""


def row_id(purse: Purse) -> str:
    holder, currency = purse
    return f"row-{holder.pk}-{currency.slug}"


def figures(outcome: SheetOutcome) -> RowFigures:
    losses = [
        (outcome.lost_to_the_cap, "lost to the cap"),
        (max(0, outcome.lost_at_the_end), "lost as the session ends"),
        (max(0, -outcome.lost_at_the_end), "gained as the session ends"),
    ]
    return RowFigures(
        signed(outcome.earned),
        figure(outcome.held),
        figure(outcome.after),
        ", ".join(f"{figure(points)} {how}" for points, how in losses if points),
    )


def paid_in_all(outcomes: Mapping[Purse, SheetOutcome]) -> str:
    """What follows “Post” on the button. The sheet's first currency, alone, is just points."""
    sums: Counter[Currency] = Counter()
    for (_, currency), outcome in outcomes.items():
        if outcome.earned:
            sums[currency] += outcome.earned
    currencies = sorted({currency for _, currency in outcomes}, key=lambda each: each.position)
    paid = [currency for currency in currencies if currency in sums]
    if not paid:
        return "the awards"
    if len(paid) > MOST_NAMED:
        return f"awards in {len(paid)} currencies"
    if paid == currencies[:1] and sums.total() > 0:
        return counted(sums.total(), "point")
    return listed(amount_of(sums[currency], currency) for currency in paid)
