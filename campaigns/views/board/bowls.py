"""The currencies' tabs. A *bowl* is one currency on the board, with a row for each holder."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from campaigns.models import AwardReason, Currency, Moment
from campaigns.queries import moments
from campaigns.queries.balances import Balance
from campaigns.queries.board import Board, families, has_levels
from campaigns.queries.levels import level_of
from campaigns.queries.viewer import Viewer
from campaigns.views.board.buttons import Button, Buttons, is_own, most_held
from rules.currency import HeldBy, StartedBy
from rules.moments import BUILT_IN_MOMENTS, Does, Every

_FILLS = (Does.SET, Does.RAISE, Does.TOP_UP)


class BowlRow(NamedTuple):
    """Plain values, since a bowl is `remembered` by all that it holds."""

    holder: UUID
    name: str
    caption: str
    points: int
    standing: str
    is_own: bool
    minus: Button | None
    plus: Button | None


@dataclass(frozen=True)
class Bowl:
    currency: Currency
    rows: tuple[BowlRow, ...]
    most: int | None
    has_keypad: bool

    @property
    def has_minus(self) -> bool:
        return any(row.minus for row in self.rows)

    @property
    def has_plus(self) -> bool:
        return any(row.plus for row in self.rows)


@dataclass
class CurrencyTab:
    id: str
    title: str
    bowls: list[Bowl]
    # The buttons under the rows.
    everyone: int = 0
    rowed: Currency | None = None
    divides: list[tuple[str, Currency]] = field(default_factory=list)
    bargains: list[AwardReason] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)

    @property
    def has_buttons(self) -> bool:
        return bool(self.everyone or self.divides or self.bargains or self.moments)

    @property
    def currencies(self) -> list[Currency]:
        return [bowl.currency for bowl in self.bowls]


def currency_tabs(board: Board) -> list[CurrencyTab]:
    return [_tab(board, family) for family in families(board.viewer.currencies)]


def markable(viewer: Viewer) -> list[Moment]:
    if not viewer.runs_tonight or viewer.campaign.archived_at:
        return []
    return [each for each in moments.in_use(viewer.campaign) if each.every == Every.TAP]


def share_out(marks: list[Moment], tabs: list[CurrencyTab]) -> list[Moment]:
    """Puts a moment on the one tab that it changes. Returns the rest, which every tab shows."""
    rest: list[Moment] = []
    for moment in marks:
        changed = [t for t in tabs if any(c.rule.steps_at(moment.slug) for c in t.currencies)]
        (changed[0].moments if len(changed) == 1 else rest).append(moment)
    return rest


def _tab(board: Board, family: list[Currency]) -> CurrencyTab:
    rowed = family[-1]
    title = " & ".join(map(str, family)) if rowed.is_shared else str(rowed)
    tab = CurrencyTab(f"{rowed.slug}-points", title, [], rowed=rowed)
    for currency in family:
        buttons = Buttons(board, currency)
        rows = tuple(sorted(_rows(buttons), key=lambda row: not row.is_own))
        tab.bowls.append(Bowl(currency, rows, most_held(currency), buttons.has_keypad))
        if currency.is_shared and currency.divides_into:
            tab.divides.append(("divide", currency))
        if buttons.is_given and rows:
            tab.bargains += board.started_by(currency, StartedBy.BARGAIN)
            if buttons.has_keypad and not (currency.is_shared or tab.divides):
                tab.divides.append(("divide-award", currency))
            if not (buttons.has_keypad or currency.is_shared):
                tab.everyone = buttons.usual_amount
    return tab


def _rows(buttons: Buttons) -> Iterator[BowlRow]:
    board, viewer = buttons.board, buttons.viewer
    for balance in board.balances(buttons.currency):
        holder = balance.holder
        yield BowlRow(
            holder.pk,
            holder.name,
            _whose(viewer, balance) if balance.currency.is_shared else board.other_name(holder),
            balance.points,
            _standing(balance) or _how_it_fills(viewer, balance),
            is_own(viewer, holder),
            buttons.minus(balance),
            buttons.plus(balance),
        )


def _whose(viewer: Viewer, balance: Balance) -> str:
    currency = balance.currency
    is_yours = currency.held_by == HeldBy.GM and viewer.runs_tonight
    parts = [
        "" if currency.names_its_holder else "yours" if is_yours else f"{currency.whose}'s",
        f"of {currency.cap:,}" if currency.cap else "",
        "secret" if currency.secret else "",
    ]
    return ", ".join(filter(None, parts))


def _how_it_fills(viewer: Viewer, balance: Balance) -> str:
    """An empty pool may only be waiting for the GM to mark a moment."""
    currency = balance.currency
    if balance.points or not currency.is_shared:
        return ""
    filling = {step.at for step in currency.rule.steps if step.amount and step.does in _FILLS}
    marks = markable(viewer) if filling.difference(BUILT_IN_MOMENTS) else []
    return next((f"“{each}” fills it" for each in marks if each.slug in filling), "")


def _standing(balance: Balance) -> str:
    if has_levels(balance.currency):
        level = level_of(balance.holder, balance.currency, balance.points)
        return f"Level {level.number}" if level else ""
    return "" if balance.score is None else f"Score {balance.score}"
