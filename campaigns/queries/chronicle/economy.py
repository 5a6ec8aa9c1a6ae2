"""For the GMs: whether each currency's points are reaching everyone, and being spent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from campaigns.ledger.events import MOMENT_MARK, REFILL, STARTING
from campaigns.models import AnyHolder, Currency, SpendOption
from campaigns.queries.chronicle.annals import Annals, When
from campaigns.queries.holders import Present
from campaigns.queries.purses import is_on_sale
from rules.currency import AwardedAt

QUIET_NIGHTS = 3
# These come to everyone, so they do not show that a player has been noticed.
_AUTOMATIC = {REFILL, MOMENT_MARK, STARTING}


@dataclass(frozen=True)
class Lull:
    """For so many of the nights that they came to, something has not happened to a holder."""

    holder: AnyHolder
    nights: int
    held: int


@dataclass(frozen=True)
class Report:
    currency: Currency
    earned: int
    spent: int
    # They can afford something, and have not spent.
    hoarding: list[Lull]
    overlooked: list[Lull]
    unsold: list[SpendOption]

    @property
    def percent_spent(self) -> int:
        return 100 * self.spent // self.earned if self.earned > 0 else 0


def reports(annals: Annals) -> Iterator[Report]:
    playing, bought = Present.at(annals.viewer.campaign, None), annals.options_bought()
    for currency in annals.viewer.currencies:
        if annals.flows(currency.pk):
            holders = [] if currency.is_shared else playing.holders_of(currency)
            yield _report(annals, currency, holders, bought)


def _report(
    annals: Annals, currency: Currency, holders: list[AnyHolder], bought: set[UUID | None]
) -> Report:
    held: Counter[UUID] = Counter()
    earned = spent = 0
    flows = annals.flows(currency.pk)
    last_awarded: dict[UUID, When] = {}
    saving_since: dict[UUID, When] = {}
    for flow in flows:
        saving_since.setdefault(flow.holder, flow.when)
        held[flow.holder] += flow.points
        earned, spent = earned + flow.earned, spent + flow.spent
        if flow.spent:
            saving_since[flow.holder] = flow.when
        elif flow.earned > 0 and flow.action not in _AUTOMATIC:
            last_awarded[flow.holder] = flow.when
    viewer = annals.viewer
    options = [each for each in viewer.options[currency.pk] if is_on_sale(each, viewer.campaign)]
    cheapest = min((max(1, option.price) for option in options), default=None)
    rich = [each for each in holders if cheapest and held[each.pk] >= cheapest]
    # Nobody goes without before a currency's first night, or where no night gives it out.
    began = flows[0].when._replace(night=flows[0].when.night - 1)
    awarded = dict.fromkeys((each.pk for each in holders), began) | last_awarded
    waiting = holders if last_awarded and currency.awarded_at != AwardedAt.STORY else []
    return Report(
        currency,
        earned,
        spent,
        hoarding=sorted(_lulls(annals, rich, saving_since, held), key=lambda lull: -lull.held),
        overlooked=list(_lulls(annals, waiting, awarded, held)),
        unsold=[option for option in options if option.pk not in bought],
    )


def _lulls(
    annals: Annals, holders: list[AnyHolder], last: dict[UUID, When], held: Counter[UUID]
) -> Iterator[Lull]:
    """A night that is still being played does not count against anyone."""
    tonight = annals.viewer.session.number if annals.viewer.session else None
    for holder in holders:
        came, since = annals.came[annals.player_of(holder.pk)], last[holder.pk]
        nights = sum(when > since and when.night != tonight for when in came)
        if nights >= QUIET_NIGHTS:
            yield Lull(holder, nights, held[holder.pk])
