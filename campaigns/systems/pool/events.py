from typing import TypedDict

from campaigns.ledger.kinds import EventKind, ListedIn, NoDetails, SeenBy


class PoolRoll(TypedDict, total=False):
    face: int | None


class TokensSpent(PoolRoll, total=False):
    spend: str


POOL_OPENING = EventKind[PoolRoll]("pool.opening", PoolRoll, is_routine=True)
POOL_FORTUNE = EventKind[TokensSpent]("pool.fortune", TokensSpent, is_routine=True)
POOL_CALAMITY = EventKind[TokensSpent]("pool.calamity", TokensSpent, is_routine=True)
POOL_PASS = EventKind[NoDetails]("pool.pass", is_routine=True)
POOL_BREAK = EventKind[NoDetails]("pool.break", is_routine=True)
POOL_RESUME = EventKind[NoDetails]("pool.resume", is_routine=True)
POOL_NPC_ROLL = EventKind[NoDetails](
    "pool.npc-roll",
    seen_by=SeenBy.ITS_PLAYER_AND_GMS,
    listed=ListedIn.UNDER_ITS_SESSION,
    is_routine=True,
)
