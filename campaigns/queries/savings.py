"""What a player is saving for, and how far off it is at their usual rate."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns.ledger.events import SPEND
from campaigns.models import (
    Account,
    Attendance,
    Campaign,
    Entry,
    Event,
    Goal,
    Player,
    Session,
    SpendOption,
)
from campaigns.models.prepared import prepared
from campaigns.queries import earnings
from campaigns.queries.balances import Balance
from campaigns.queries.prices import is_limited
from campaigns.queries.purses import is_on_sale
from campaigns.queries.viewer import Viewer
from rules import fortune
from rules.currency import AwardedAt, HeldBy, Pricing

# The usual rate is the mean of this many nights or chapters.
RECENT = 5
_ENTRIES_READ = 300


@dataclass(frozen=True)
class Saving:
    """`recent` has what each of the latest nights, or chapters, earned."""

    purse: Balance
    option: SpendOption
    needed: int
    recent: Sequence[int] = ()

    @property
    def held(self) -> int:
        return max(0, self.purse.points)

    @property
    def short_by(self) -> int:
        return max(0, self.needed - self.purse.points)

    @property
    def wait(self) -> int | None:
        """In `unit`s, rounded up. None without a rate to go by."""
        total = sum(self.recent)
        return ceil(self.short_by * len(self.recent) / total) if total > 0 else None

    @property
    def unit(self) -> str:
        return "chapter" if self.purse.currency.awarded_at == AwardedAt.STORY else "night"


def can_be_saved_for(option: SpendOption, campaign: Campaign) -> bool:
    """It has a price to reach, in points that a player can keep from one night to the next."""
    currency = option.currency
    has_price = option.price > 0 and option.pricing != Pricing.ALL
    is_kept = not currency.lapses and currency.held_by != HeldBy.GM
    return has_price and is_kept and is_on_sale(option, campaign)


def possible(viewer: Viewer, purses: Iterable[Balance]) -> list[Saving]:
    """Every option that these purses could be saved for, whether or not it is within reach."""
    campaign = viewer.campaign
    return [
        Saving(purse, option, _needed(option, campaign))
        for purse in purses
        for option in viewer.options[purse.currency.pk]
        if can_be_saved_for(option, campaign)
    ]


def wanted_by(player: Player) -> list[UUID]:
    """The ids of the options. One that has been bought since it was chosen is wanted no longer."""
    return _wanted(player)


def chosen(player: Player, among: list[Saving]) -> list[Saving]:
    wanted = wanted_by(player) if among else []
    return [
        replace(each, recent=_recent(player, each.purse)) if each.short_by else each
        for each in among
        if each.option.pk in wanted
    ]


def _needed(option: SpendOption, campaign: Campaign) -> int:
    return fortune.points_for(option.price) if is_limited(option, campaign) else option.price


def _recent(player: Player, purse: Balance) -> list[int]:
    earned: Counter[UUID] = Counter()
    holder = str(purse.holder._meta.model_name)
    for occasion, action, amount in _latest_entries(holder, purse.holder.pk, purse.currency.pk):
        earned[occasion] += earnings.earned(action, amount)
    if purse.currency.awarded_at == AwardedAt.STORY:
        return [points for chapter, points in earned.items() if chapter and points][:RECENT]
    return [earned[night] for night in _latest_nights(player.campaign_id, player)]


@prepared
def _wanted(player: Player) -> QuerySet[Goal, Any]:
    later = Event.objects.standing().filter(player=player, number__gt=OuterRef("since"))
    # Through a function, or SQLite could choose the index of every purchase of the option.
    bought = later.alias(what=Coalesce("option", "campaign")).filter(what=OuterRef("option"))
    goals = player.goals.filter(~Exists(bought.filter(action=SPEND)), option__isnull=False)
    return goals.values_list("option", flat=True)


@prepared
def _latest_entries(kind: str, holder: UUID, currency: UUID) -> QuerySet[Entry, Any]:
    purse = Account.objects.filter(currency=currency, **{kind: holder}).values("pk")[:1]
    standing = Entry.objects.filter(account=Subquery(purse), event__reversal__isnull=True)
    entries = standing.exclude(event__reverses__isnull=False).order_by("-position")
    occasion = Coalesce("event__chapter", "event__session")
    return entries.values_list(occasion, "event__action", "amount")[:_ENTRIES_READ]


@prepared
def _latest_nights(campaign: UUID, player: Player) -> QuerySet[Session, UUID]:
    came = Attendance.objects.came().filter(session=OuterRef("pk"), player=player)
    over = Session.objects.held().filter(campaign=campaign).exclude(status=Session.Status.OPEN)
    nights = over.filter(Exists(came)).order_by("-date", "-number")
    return nights.values_list("pk", flat=True)[:RECENT]
