"""How the campaign went: its nights, who came, each currency over time and the levels reached."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from campaigns.models import Account, AnyHolder, Currency, Player, Session
from campaigns.queries.chronicle.annals import Annals, When
from campaigns.queries.levels import level_of
from rules.currency import EXPERIENCE

CHART_POINTS = 40


@dataclass(frozen=True)
class Rise:
    holder: AnyHolder
    currency: Currency
    level: int
    when: When


@dataclass(frozen=True)
class ChronicleNight:
    session: Session
    players: list[str]
    rises: list[Rise]
    deaths: list[AnyHolder]


@dataclass(frozen=True)
class Trend:
    """`held` is what all of its holders had between them, at evenly spaced occasions."""

    currency: Currency
    earned: int
    held: list[tuple[date, int]]

    @property
    def now(self) -> int:
        return self.held[-1][1]


def nights(annals: Annals, risen: list[Rise]) -> list[ChronicleNight]:
    players, news = defaultdict(list), defaultdict(list)
    for player in annals.players:
        for when in annals.came[player.pk]:
            players[when.night].append(player.name)
    for rise in risen:
        news[rise.when.night].append(rise)
    deaths = defaultdict(list)
    for flow in annals.flows(Account.Kind.DEATHS):
        if flow.points > 0:
            deaths[flow.when.night].append(annals.holders[flow.holder])
    return [
        ChronicleNight(each, players[each.number], news[each.number], deaths[each.number])
        for each in annals.sessions
    ]


def attendance(annals: Annals) -> list[tuple[Player, int]]:
    """The most faithful first."""
    counts = [(player, len(annals.came[player.pk])) for player in annals.players]
    return sorted((each for each in counts if each[1]), key=lambda each: -each[1])


def trends(annals: Annals) -> Iterator[Trend]:
    for currency in annals.viewer.currencies:
        if flows := annals.flows(currency.pk):
            total, held = 0, {}
            for flow in flows:
                held[flow.when] = total = total + flow.points
            points = [(when.day, total) for when, total in held.items()]
            last = len(points) - 1
            places = sorted({last * step // (CHART_POINTS - 1) for step in range(CHART_POINTS)})
            earned = sum(flow.earned for flow in flows)
            yield Trend(currency, earned, [points[place] for place in places])


def rises(annals: Annals) -> list[Rise]:
    """Each time that a holder ended an occasion at a level that they had never had."""
    levelled = (
        currency
        for currency in annals.viewer.currencies
        if currency.levels or currency.level_step or currency.slug == EXPERIENCE
    )
    return [rise for currency in levelled for rise in _rises_in(annals, currency)]


def highest(risen: list[Rise]) -> list[Rise]:
    latest = {(rise.holder, rise.currency): rise for rise in risen}
    return sorted(latest.values(), key=lambda rise: (-rise.level, rise.when, rise.holder.name))


def _rises_in(annals: Annals, currency: Currency) -> Iterator[Rise]:
    totals: Counter[UUID] = Counter()
    held = {}
    for flow in annals.flows(currency.pk):
        totals[flow.holder] += flow.points
        held[flow.when, flow.holder] = totals[flow.holder]
    best: dict[UUID, int] = {}
    for (when, pk), points in held.items():
        holder = annals.holders[pk]
        if pk not in best and (first := level_of(holder, currency, 0)):
            best[pk] = first.number
        if (level := level_of(holder, currency, points)) and level.number > best[pk]:
            best[pk] = level.number
            yield Rise(holder, currency, level.number, when)
