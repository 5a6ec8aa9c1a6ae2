from collections import Counter
from uuid import UUID

from campaigns.ledger.events import SPEND, TRAIT_ADD, TRAIT_EDIT
from campaigns.models import Account
from campaigns.queries.chronicle.annals import Annals
from campaigns.registry.game_system import Feat

_NOT_ROLLED = {SPEND, TRAIT_ADD, TRAIT_EDIT}


def _natural_20s(annals: Annals) -> Counter[UUID]:
    """Each earned a check, whether it was tapped, entered in a batch or rolled for initiative."""
    counts: Counter[UUID] = Counter()
    for flow in annals.flows(Account.Kind.CHECKS):
        if flow.points > 0 and flow.action not in _NOT_ROLLED:
            counts[flow.holder] += flow.points
    return counts


FEATS = [Feat("Most natural 20s", "dices", _natural_20s)]
