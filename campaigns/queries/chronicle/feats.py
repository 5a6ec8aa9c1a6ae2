"""The campaign's records: who has done the most of something."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from campaigns import registry
from campaigns.ledger.events import PLAIN_SPEND, SPEND
from campaigns.models import Currency
from campaigns.queries.chronicle.annals import Annals, When
from campaigns.registry.game_system import Feat


@dataclass(frozen=True)
class Best:
    feat: Feat
    score: int
    names: list[str]


def bests(annals: Annals) -> Iterator[Best]:
    """A tie is shared. What nobody has done is left out."""
    for feat in _feats(annals):
        scores = {who: n for who, n in feat.scores(annals).items() if who in annals.holders}
        if (most := max(scores.values(), default=0)) > 0:
            names = (annals.holders[who].name for who, score in scores.items() if score == most)
            yield Best(feat, most, sorted(names))


def _feats(annals: Annals) -> Iterator[Feat]:
    for system in registry.in_use(annals.viewer.campaign):
        yield from system.feats
    # Where one is all that anyone can hold, everybody shares the record.
    counted = (each for each in annals.viewer.currencies if not each.is_shared and each.cap != 1)
    if own := next(counted, None):
        yield Feat(f"Most {own} in one night", own.icon, partial(_best_nights, own))
    yield Feat("Most spends", "shopping-bag", _spends)


def _best_nights(currency: Currency, annals: Annals) -> Counter[UUID]:
    earned: Counter[tuple[UUID, When]] = Counter()
    for flow in annals.flows(currency.pk):
        if flow.when.is_a_session:
            earned[flow.holder, flow.when] += flow.earned
    best: Counter[UUID] = Counter()
    for (holder, _), points in earned.items():
        best[holder] = max(best[holder], points)
    return best


def _spends(annals: Annals) -> Counter[UUID]:
    counts: Counter[UUID] = Counter()
    for holder, times in annals.times(SPEND, PLAIN_SPEND).items():
        counts[annals.player_of(holder)] += times
    return counts
