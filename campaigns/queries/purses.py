"""A holder's balance in one currency, with what it can buy."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from campaigns import registry
from campaigns.ledger.events import SHEET_LINE
from campaigns.models import (
    Attendance,
    Campaign,
    Currency,
    Event,
    Holder,
    Player,
    Session,
    SpendOption,
)
from campaigns.models.prepared import prepared
from campaigns.queries.balances import Balance, Holdings
from campaigns.queries.prices import is_limited
from campaigns.queries.sessions import night_effects
from campaigns.queries.viewer import Viewer
from rules import currency as rules
from rules import fortune
from rules.currency import Effect

SHOWN_AT_HOME = 6
_NIGHTLY = (Effect.NIGHT, Effect.TABLE_NIGHT)
_WITHOUT_CHOICES = (Effect.NONE, Effect.BANKED, Effect.BANKED_20, *_NIGHTLY)


@dataclass(frozen=True)
class Offer:
    option: SpendOption
    price: int
    short_by: int
    obstacle: str

    @property
    def is_within_reach(self) -> bool:
        return not (self.short_by or self.obstacle)

    @property
    def is_one_tap(self) -> bool:
        effect, added = self.option.effect, registry.spend_effect(self.option.effect)
        asks_nothing = not (added.form or added.then) if added else effect in _WITHOUT_CHOICES
        return asks_nothing and self.option.pricing != rules.Pricing.RANGE


@dataclass(frozen=True)
class Purse(Balance):
    offers: list[Offer]
    banked: list[tuple[SpendOption, int]]

    @property
    def has_points(self) -> bool:
        return self.points > 0

    @property
    def at_hand(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.is_within_reach][:SHOWN_AT_HOME]

    @property
    def next_goal(self) -> Offer | None:
        return min((o for o in self.offers if o.short_by), key=lambda o: o.short_by, default=None)


def purses(viewer: Viewer, holders: Sequence[Holder], effects: Sequence[Event]) -> list[Purse]:
    """`effects` are tonight's, which cannot be bought a second time."""
    held = Holdings(holders)
    return [
        Purse(
            holder,
            balance.currency,
            balance.points,
            [
                _offer(viewer, balance, option, effects)
                for option in options
                if is_on_sale(option, viewer.campaign)
            ],
            [(option, count) for option in options if (count := held.of(holder, option.pk))],
        )
        for holder in holders
        for balance in held.balances(holder, viewer.currencies)
        for options in [viewer.options[balance.currency.pk]]
    ]


def is_on_sale(option: SpendOption, campaign: Campaign) -> bool:
    return not option.retired and option.is_used_in(campaign)


def tonights_effects(viewer: Viewer) -> list[Event]:
    return night_effects(viewer.session) if viewer.session else []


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
    viewer: Viewer, balance: Balance, option: SpendOption, effects: Sequence[Event]
) -> Offer:
    price = option.price
    if option.pricing == rules.Pricing.ALL:
        price = rules.price(option.rule, held=balance.points)
    needed = fortune.points_for(price) if is_limited(option, viewer.campaign) else price
    return Offer(
        option,
        price,
        max(0, needed - balance.points),
        _obstacle(viewer, balance.holder, option, effects),
    )


def _obstacle(viewer: Viewer, holder: Holder, option: SpendOption, effects: Sequence[Event]) -> str:
    if option.effect not in _NIGHTLY:
        return ""
    if viewer.session is None:
        return "During a session"
    buyer = holder.pk if isinstance(holder, Player) else holder.player_id
    in_effect = any(each.option_id == option.pk and helps(each, buyer) for each in effects)
    return "In effect tonight" if in_effect else ""
