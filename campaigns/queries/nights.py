"""All that one session came to. It has totals and no reasons, so the whole table may read it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns.ledger.events import SESSION_CLOSE, SESSION_RECORD, SESSION_START, SPEND
from campaigns.models import (
    Account,
    AnyHolder,
    Campaign,
    Character,
    Currency,
    Entry,
    Event,
    Player,
    Session,
    SpendOption,
    Trait,
)
from campaigns.models.prepared import attach, prepared
from campaigns.queries import earnings
from campaigns.queries.levels import level_of
from rules import checks
from rules.systems import System


@dataclass(frozen=True)
class Takings:
    """`balance` is what the night left, with any later correction to that night."""

    holder: AnyHolder
    currency: Currency
    earned: int
    spent: int
    by_the_rules: int
    balance: int


@dataclass(frozen=True)
class LevelReached:
    holder: AnyHolder
    number: int


@dataclass(frozen=True)
class RanksGained:
    trait: Trait
    what: str
    count: int


@dataclass(frozen=True)
class Purchased:
    buyer: AnyHolder
    option: SpendOption
    times: int


@dataclass
class Recap:
    session: Session
    purses: list[Takings] = field(default_factory=list)
    levels: list[LevelReached] = field(default_factory=list)
    ranks: list[RanksGained] = field(default_factory=list)
    naturals: Counter[Character] = field(default_factory=Counter)
    purchases: list[Purchased] = field(default_factory=list)
    deaths: list[Character] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not any(
            (self.purses, self.levels, self.ranks, self.naturals, self.purchases, self.deaths)
        )

    @property
    def natural_20s(self) -> int:
        return self.naturals.total()


@dataclass
class _Movement:
    """One account's night. `nets` has the sum of each standing event, by its number and action."""

    before: int
    nets: Counter[tuple[int, str]] = field(default_factory=Counter)
    # What each event, and each undo of one, did to the balance. By its number.
    shifts: Counter[int] = field(default_factory=Counter)

    def since(self, number: int) -> int:
        return sum(shift for when, shift in self.shifts.items() if when > number)

    @property
    def after(self) -> int:
        return self.before + self.nets.total()

    @property
    def amounts(self) -> list[tuple[str, int]]:
        return [(action, net) for (_, action), net in self.nets.items()]


def recap(session: Session, of: Player | None = None) -> Recap:
    """The whole table's night, or the part of it that is one player's and their characters'."""
    night, moved = Recap(session), _movements(session, of)
    for account in _accounts(list(moved), session):
        if account.trait:
            _add_trait(night, account.trait, account.kind, moved[account.pk])
        elif account.currency and account.currency.is_used_in(session.campaign):
            _add_purse(night, account, account.currency, moved[account.pk])
        elif account.kind == Account.Kind.DEATHS and moved[account.pk].nets.total() > 0:
            night.deaths += filter(None, [account.character])
    played = {each.currency for each in night.purses if each.earned or each.spent}
    night.purses = [each for each in night.purses if each.currency in played]
    night.purchases = _purchases(session, of)
    return night


def last_time(player: Player) -> Recap | None:
    if (session := _latest.first(player.campaign)) is None:
        return None
    session.campaign = player.campaign
    return recap(session, of=player)


def _add_purse(night: Recap, account: Account, currency: Currency, moved: _Movement) -> None:
    holder = account.player or account.character or account.sharedholder
    if holder is None:
        return
    holder.campaign = currency.campaign = night.session.campaign
    earned = sum(earnings.earned(*each) for each in moved.amounts)
    spent = sum(earnings.spent(*each) for each in moved.amounts)
    ruled = sum(net for action, net in moved.amounts if action in earnings.BY_THE_RULES)
    if earned or spent or ruled:
        left = _left_in(account, moved)
        night.purses.append(Takings(holder, currency, earned, spent, ruled, left))
    if earned or spent:
        old, new = (level_of(holder, currency, points) for points in (moved.before, moved.after))
        if old and new and new.number > old.number:
            night.levels.append(LevelReached(holder, new.number))


def _left_in(account: Account, moved: _Movement) -> int:
    ended, held = vars(account)["ended"], vars(account)["held_then"]
    return account.balance if ended is None else (held or 0) + moved.since(ended)


def _add_trait(night: Recap, trait: Trait, kind: str, moved: _Movement) -> None:
    won = [(action, net) for action, net in moved.amounts if action not in earnings.UPKEEP]
    gained = sum(net for _, net in won)
    if kind == Account.Kind.CHECKS:
        rolled = sum(net for action, net in won if net > 0 and action != SPEND)
        if rolled and night.session.campaign.uses(System.CHECKS):
            night.naturals[trait.character] += rolled
        # A weapon's ten checks become a rank only once its bonus is chosen.
        held = moved.after - gained
        gained = 0 if trait.is_weapon else checks.ranks_gained(held=held, added=gained)
    if gained > 0 and not trait.retired_at:
        what = f"{trait} damage" if kind == Account.Kind.DAMAGE else str(trait)
        night.ranks.append(RanksGained(trait, what, gained))


def _movements(session: Session, of: Player | None) -> dict[UUID, _Movement]:
    moved: dict[UUID, _Movement] = {}
    for account, amount, left, number, action, undo in _entries(session.campaign, session, of):
        movement = moved.setdefault(account, _Movement(before=left - amount))
        movement.shifts[number] += amount
        if undo is None:
            movement.nets[number, action] += amount
        else:
            movement.shifts[undo] -= amount
    return moved


def _purchases(session: Session, of: Player | None) -> list[Purchased]:
    spends = _spends(session.campaign, session, of)
    attach(attach(spends, "option"), "currency")
    for buyer in ("player", "character", "sharedholder"):
        attach(spends, buyer, [of] if of else [])
    bought: dict[AnyHolder, Counter[SpendOption]] = defaultdict(Counter)
    for spend in spends:
        holder, option = spend.subject or spend.sharedholder, spend.option
        if holder and option and option.is_used_in(session.campaign) and not option.is_transfer:
            bought[holder][option] += 1
    return [
        Purchased(who, *each) for who in sorted(bought, key=str) for each in bought[who].items()
    ]


def _during(campaign: Campaign, session: Session) -> QuerySet[Event]:
    """Its own events, and those of no session or story that happened while it was on."""
    own = Event.objects.filter(session=session).order_by("number").values("number")
    start, end = (Subquery(own.filter(action=kind)[:1]) for kind in (SESSION_START, SESSION_CLOSE))
    latest = Subquery(Campaign.objects.filter(pk=campaign.pk).values("last_event")[:1])
    meanwhile = Event.objects.filter(
        campaign=campaign,
        number__gt=start,
        number__lte=Coalesce(end, latest, output_field=BigIntegerField()),
    ).exclude(Q(session__isnull=False) | Q(chapter__isnull=False))
    # As two lists of ids, since one condition with an "or" in it would read all of history.
    either = own.order_by().values("pk").union(meanwhile.values("pk"), all=True)
    return Event.objects.filter(pk__in=either).exclude(reverses__isnull=False)


@prepared
def _entries(campaign: Campaign, session: Session, of: Player | None) -> QuerySet[Entry, Any]:
    entries = Entry.objects.filter(event__in=_during(campaign, session))
    if of:
        entries = entries.alias(
            whose=Coalesce(
                "account__player", "account__character__player", "account__trait__character__player"
            )
        ).filter(whose=of.pk)
    return entries.order_by("event__number", "position", "pk").values_list(
        "account",
        "amount",
        "balance_after",
        "event__number",
        "event__action",
        "event__reversal__number",
    )


@prepared
def _accounts(ids: list[UUID], session: Session) -> QuerySet[Account]:
    """Each with the number of the event that `ended` the session, and what it `held_then`."""
    ends = Event.objects.filter(session=session, action__in=[SESSION_CLOSE, SESSION_RECORD])
    ends = ends.exclude(session__status=Session.Status.OPEN)
    ended = Subquery(ends.order_by("-number").values("number")[:1])
    earlier = Entry.objects.filter(account=OuterRef("pk"), event__number__lte=ended)
    held_then = Subquery(earlier.order_by("-position").values("balance_after")[:1])
    owners = ("player", "character", "sharedholder", "trait__character")
    return (
        Account.objects.filter(pk__in=ids)
        .exclude(currency__secret=True)
        .annotate(ended=ended, held_then=held_then)
        .select_related("currency", *owners)
        .order_by(
            "currency__position",
            "currency",
            "player__name",
            "character__name",
            "trait__character__name",
            "trait__name",
            "kind",
            "sharedholder__kind",
            "pk",
        )
    )


@prepared
def _spends(campaign: Campaign, session: Session, of: Player | None) -> QuerySet[Event]:
    spends = _during(campaign, session).filter(action=SPEND, reversal__isnull=True)
    if of:
        # Through a function, or SQLite would choose the index of all that the player ever did.
        spends = spends.alias(whose=Coalesce("player", "campaign")).filter(whose=of.pk)
    return spends.exclude(currency__secret=True).order_by("number")


@prepared
def _latest(campaign: Campaign) -> QuerySet[Session]:
    return campaign.sessions.held().order_by("-date", "-number")[:1]
