"""What a row's − and + do for whoever is looking. The actions check the same rights again."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from campaigns.models import AnyHolder, AwardReason, Currency, Player, SharedHolder, SpendOption
from campaigns.queries import payouts
from campaigns.queries.balances import Balance
from campaigns.queries.board import Board, has_levels, is_big
from campaigns.queries.purses import Offer
from campaigns.queries.viewer import Viewer
from rules import currency as rules
from rules.currency import CapAt, HeldBy, PaidTo, StartedBy
from rules.words import amount_of

CLAIMED = (StartedBy.CLAIM, StartedBy.REQUEST)


class Button(NamedTuple):
    """With `fields` it posts them, and with a `step` it also counts. Without, it opens a form."""

    label: str
    route: str
    args: tuple[UUID, ...]
    fields: tuple[tuple[str, object], ...] | None = None
    step: int = 0
    is_off: bool = False


@dataclass
class Buttons:
    """For the rows of one currency."""

    board: Board
    currency: Currency

    def __post_init__(self) -> None:
        self.viewer = self.board.viewer
        self.is_given = self.currency in self.viewer.gives
        self.award = self.board.usual_award(self.currency)
        self.has_keypad = is_big(self.currency)

    @property
    def usual_amount(self) -> int:
        return least_of(self.award) if self.award else 1

    def plus(self, balance: Balance) -> Button | None:
        holder, currency = balance.holder, self.currency
        button: Button | None
        if self.is_given and self.viewer.may_award(holder):
            button = self._give(holder)
        elif currency.is_shared or is_own(self.viewer, holder):
            button = self._claim(holder)
        else:
            return None
        most = most_held(currency)
        return button and button._replace(is_off=most is not None and balance.points >= most)

    def minus(self, balance: Balance) -> Button | None:
        holder, currency = balance.holder, self.currency
        may_take = self.is_given and self.viewer.may_award(holder)
        if not (may_take or may_spend(self.viewer, holder)):
            return None
        option = self.board.usual_spend(currency)
        if may_spend(self.viewer, holder) and option:
            return self._buy(option, balance)
        # Nobody spends their levels away, but the GM may correct them.
        if may_spend(self.viewer, holder) and not has_levels(currency):
            return self._plain("Spend", "for", "board-spend", balance)
        return self._plain("Take", "from", "board-take", balance) if may_take else None

    def _give(self, holder: AnyHolder) -> Button:
        route, line = ("board-award", self.award) if self.award else ("board-give", self.currency)
        args, amount = (line.pk, holder.pk), self.usual_amount
        if self.has_keypad and (not self.award or self.award.is_ranged):
            return Button(f"Give {self.currency} to {holder}", route, args)
        label = f"Give {amount_of(amount, self.currency)} to {holder}"
        return Button(label, route, args, (("amount", amount),), amount)

    def _claim(self, holder: AnyHolder) -> Button | None:
        if not (claims := self.board.started_by(self.currency, *CLAIMED)):
            return None
        label = f"Claim {self.currency} for {holder}"
        if self.award not in claims and len(claims) > 1:
            return Button(label, "board-sheet", (self.currency.pk, holder.pk))
        reason = self.award if self.award in claims else claims[0]
        assert reason is not None
        args = (reason.pk, (self.viewer.player if self.currency.is_shared else holder).pk)
        asks_how_much = reason.is_ranged and (self.has_keypad or reason != self.award)
        if asks_how_much or reason.started_by == StartedBy.REQUEST:
            return Button(label, "claim", args)
        amount = least_of(reason)
        label = f"Claim {amount_of(amount, self.currency)} for {holder}"
        return Button(label, "claim", args, (("amount", amount),), amount)

    def _buy(self, option: SpendOption, balance: Balance) -> Button:
        price = option.price
        if option.pricing == rules.Pricing.ALL:
            price = rules.price(option.rule, held=balance.points)
        label = f"Spend {amount_of(price, self.currency)} for {balance.holder}: {option}"
        button = Button(
            label, "spend", (option.pk, balance.holder.pk), is_off=balance.points < price
        )
        asks_whom = payouts.pays(option, PaidTo.OTHER)
        waits = (option.approval or option.quoted) and not self.viewer.is_gm
        if waits or not Offer(option, price, 0, "", asks_whom=asks_whom).is_one_tap:
            return button
        pays = payouts.in_words(option, self.viewer.currencies, price)
        return button._replace(fields=(("shown_price", price), ("shown_pays", pays)), step=-price)

    def _plain(self, verb: str, preposition: str, route: str, balance: Balance) -> Button:
        whose = f"{preposition} {balance.holder}"
        args, is_off = (self.currency.pk, balance.holder.pk), balance.points < 1
        if self.has_keypad:
            return Button(f"{verb} {self.currency} {whose}", route, args, is_off=is_off)
        label = f"{verb} {amount_of(1, self.currency)} {whose}"
        return Button(label, route, args, (("amount", 1),), -1, is_off)


def least_of(reason: AwardReason) -> int:
    """What one tap gives of an award with a range."""
    return max(reason.low, 1) if reason.high > 0 else reason.high


def most_held(currency: Currency) -> int | None:
    return currency.cap if currency.cap_at == CapAt.EARNING else None


def is_own(viewer: Viewer, holder: AnyHolder) -> bool:
    if isinstance(holder, SharedHolder):
        return False
    return viewer.player.pk == (holder.pk if isinstance(holder, Player) else holder.player_id)


def may_spend(viewer: Viewer, holder: AnyHolder) -> bool:
    if isinstance(holder, SharedHolder):
        return holder.kind == HeldBy.PARTY or viewer.runs_tonight
    return viewer.is_gm or is_own(viewer, holder)
