from typing import TypedDict

from campaigns.ledger.kinds import EventKind, NoDetails


class ConfidenceSpent(TypedDict, total=False):
    forum: str


CONFIDENCE_SCORE = EventKind[NoDetails]("confidence.score")
CONFIDENCE_FATIGUE = EventKind[NoDetails]("confidence.fatigue")
CONFIDENCE_REST = EventKind[NoDetails]("confidence.rest")
CONFIDENCE_SPEND = EventKind[ConfidenceSpent]("confidence.spend", ConfidenceSpent)
