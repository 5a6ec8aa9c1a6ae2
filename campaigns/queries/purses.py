"""A holder's balance in one currency, with what it can buy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from campaigns import registry
from campaigns.ledger.events import SHEET_LINE
from campaigns.models import (
    AnyHolder,
    Attendance,
    Campaign,
    Currency,
    Event,
    Holder,
    Player,
    Session,
    SharedHolder,
    SpendOption,
    player_of,
)
from campaigns.models.prepared import prepared
from campaigns.queries import payouts, secrecy
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.limits import Allowance
from campaigns.queries.prices import is_limited
from campaigns.queries.sessions import night_effects
from campaigns.queries.viewer import Viewer
from rules import currency as rules
from rules import fortune
from rules.currency import Effect, HeldBy, PaidTo

SHOWN_AT_HOME = 3
_NIGHTLY = (Effect.NIGHT, Effect.TABLE_NIGHT)
_WITHOUT_CHOICES = (Effect.NONE, Effect.BANKED, Effect.BANKED_20, *_NIGHTLY)


@dataclass(frozen=True)
class Offer:
    option: SpendOption
    price: int
    short_by: int
    obstacle: str
    pays: str = ""
    asks_whom: bool = False
    allowance: Allowance | None = None

    @property
    def is_within_reach(self) -> bool:
        is_used_up = self.allowance is not None and not self.allowance.left
        return not (self.short_by or self.obstacle or is_used_up)

    @property
    def button(self) -> str:
        if self.option.pricing != rules.Pricing.RANGE:
            return f"Spend {self.price:,}" if self.price else "Take it"
        if self.option.is_transfer:
            return "Move"
        return "Spend" if self.is_any_amount else f"Spend {self.price:,}+"

    @property
    def is_any_amount(self) -> bool:
        return self.option.pricing == rules.Pricing.RANGE and self.price <= 1

    @property
    def is_one_tap(self) -> bool:
        effect, added = self.option.effect, registry.spend_effect(self.option.effect)
        asks_nothing = not (added.form or added.then) if added else effect in _WITHOUT_CHOICES
        return asks_nothing and not self.asks_whom and self.option.pricing != rules.Pricing.RANGE


@dataclass(frozen=True)
class Purse(Balance):
    offers: list[Offer]
    banked: list[tuple[SpendOption, int]]
    # For the party's or the GM's: the player who is looking to spend it, if they may.
    user: Holder | None = None

    @property
    def buyer(self) -> AnyHolder:
        return self.user or self.holder

    @property
    def has_points(self) -> bool:
        return self.points > 0

    @property
    def at_hand(self) -> list[Offer]:
        """The first few within reach, led by the currency's usual spend."""
        in_reach = (offer for offer in self.offers if offer.is_within_reach)
        usual = self.currency.usual_spend
        return sorted(in_reach, key=lambda offer: offer.option.slug != usual)[:SHOWN_AT_HOME]

    @property
    def next_goal(self) -> Offer | None:
        goals = (offer for offer in self.offers if offer.short_by and not offer.is_any_amount)
        return min(goals, key=lambda offer: offer.short_by, default=None)

    @property
    def in_brief(self) -> "Purse":
        """With only the offers that its card shows, which makes it quick to look up."""
        goal = self.next_goal
        return replace(self, offers=[*self.at_hand, goal] if goal else self.at_hand)


def purses(viewer: Viewer, holders: Sequence[Holder], effects: Sequence[Event]) -> list[Purse]:
    """`effects` are tonight's, which cannot be bought a second time."""
    held = Holdings(holders)
    return [
        _purse(viewer, held, balance, holder, effects)
        for holder in holders
        for balance in held.balances(holder, viewer.currencies)
    ]


def shared_purses(viewer: Viewer, user: Holder, effects: Sequence[Event]) -> list[Purse]:
    """The party's and the GM's, as `user` sees them. Only whoever runs the night uses the GM's."""
    if not viewer.shared_holders:
        return []
    held = Holdings(viewer.shared_holders)
    return [
        purse_for(viewer, held, balance, user, effects)
        for balance in shared_balances(viewer, held, player_of(user))
    ]


def shared_balances(viewer: Viewer, held: Holdings, player: Player) -> list[Balance]:
    hidden = secrecy.hidden_among(viewer.currencies, player)
    return [
        balance
        for holder in viewer.shared_holders
        for balance in held.balances(holder, viewer.currencies)
        if balance.currency.pk not in hidden
    ]


def may_use(viewer: Viewer, player: Player, currency: Currency) -> bool:
    runs = player.is_gm or bool(viewer.session and viewer.session.is_run_by(player))
    return runs or currency.held_by != HeldBy.GM


def purse_for(
    viewer: Viewer, held: Holdings, balance: Balance, user: Holder, effects: Sequence[Event]
) -> Purse:
    """`user` is who would spend it, if it is the party's or the GM's."""
    if not isinstance(balance.holder, SharedHolder):
        return _purse(viewer, held, balance, balance.holder, effects)
    if may_use(viewer, player_of(user), balance.currency):
        return replace(_purse(viewer, held, balance, user, effects), user=user)
    return Purse(balance.holder, balance.currency, balance.points, offers=[], banked=[])


def _purse(
    viewer: Viewer, held: Holdings, balance: Balance, buyer: Holder, effects: Sequence[Event]
) -> Purse:
    options = viewer.options[balance.currency.pk]
    return Purse(
        balance.holder,
        balance.currency,
        balance.points,
        [
            _offer(viewer, balance, buyer, option, effects)
            for option in options
            if is_on_sale(option, viewer.campaign)
        ],
        [(option, count) for option in options if (count := held.of(balance.holder, option.pk))],
    )


def without_a_character(viewer: Viewer, purse: Purse) -> Purse:
    """For a buyer who has none, such as most GMs: without the offers that would pay theirs."""

    def needs_one(offer: Offer) -> bool:
        paid = payouts.payments(offer.option, viewer.currencies)
        return any(each.to == PaidTo.BUYER and each.currency.is_held_by_characters for each in paid)

    return replace(purse, offers=[offer for offer in purse.offers if not needs_one(offer)])


def usable_by(viewer: Viewer, owner: AnyHolder, currency: Currency) -> Purse:
    """One purse, with what the viewer could do with it."""
    effects, held = tonights_effects(viewer), Holdings([owner])
    balance = Balance(owner, currency, held.of(owner, currency.pk))
    purse = purse_for(viewer, held, balance, viewer.player, effects)
    if currency.is_shared and not viewer.player.characters.in_play().exists():
        return without_a_character(viewer, purse)
    return purse


def is_on_sale(option: SpendOption, campaign: Campaign) -> bool:
    return not option.retired and option.is_used_in(campaign)


def tonights_effects(viewer: Viewer) -> list[Event]:
    """Without any that was bought in secret."""
    bought = night_effects(viewer.session) if viewer.session else []
    return [each for each in bought if each.option and each.option.currency in viewer.currencies]


def helps(effect: Event, player: UUID) -> bool:
    is_the_tables = effect.option is not None and effect.option.effect == Effect.TABLE_NIGHT
    return is_the_tables or effect.player_id == player


def last_awards(player: Player, currency: Currency) -> int:
    """What the sheet of their latest session gave the player, by the calendar."""
    return sum(_last_paid(player.campaign_id, player, currency))


@prepared
def _last_paid(campaign: UUID, player: Player, currency: Currency) -> QuerySet[Event, int]:
    on_its_sheet = Attendance.objects.came().filter(
        session=OuterRef("pk"), player=player, was_on_sheet=True
    )
    sessions = Session.objects.held().filter(Exists(on_its_sheet), campaign=campaign)
    latest = sessions.order_by("-date", "-number").values("pk")[:1]
    awards = Event.objects.filter(player=player, currency=currency, reason__isnull=False)
    lines = awards.standing().filter(action=SHEET_LINE, session=Subquery(latest))
    return lines.filter(entries__isnull=False).values_list("entries__amount", flat=True)


def _offer(
    viewer: Viewer, balance: Balance, buyer: Holder, option: SpendOption, effects: Sequence[Event]
) -> Offer:
    price = option.price
    if option.pricing == rules.Pricing.ALL:
        price = rules.price(option.rule, held=balance.points)
    needed = fortune.points_for(price) if is_limited(option, viewer.campaign) else price
    return Offer(
        option,
        price,
        max(0, needed - balance.points),
        _obstacle(viewer, buyer, option, effects),
        pays=payouts.in_words(option, viewer.currencies, price),
        asks_whom=payouts.pays(option, PaidTo.OTHER)
        or (payouts.pays(option, PaidTo.EVERYONE) and viewer.session is None),
        allowance=viewer.limits.allowance(
            option, None if option.currency.held_by == HeldBy.GM else buyer
        ),
    )


def _obstacle(viewer: Viewer, holder: Holder, option: SpendOption, effects: Sequence[Event]) -> str:
    if option.effect not in _NIGHTLY:
        return ""
    if viewer.session is None:
        return "During a session"
    buyer = holder.pk if isinstance(holder, Player) else holder.player_id
    in_effect = any(each.option_id == option.pk and helps(each, buyer) for each in effects)
    return "In effect tonight" if in_effect else ""
