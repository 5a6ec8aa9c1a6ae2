"""The players' hour clock and the GM's count of NPC rolls. Neither is stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet

from campaigns.models import Event, Session
from campaigns.models.prepared import prepared
from campaigns.systems.combat.events import COMBAT_END, COMBAT_START
from campaigns.systems.pool.events import POOL_BREAK, POOL_NPC_ROLL, POOL_PASS, POOL_RESUME
from campaigns.systems.pool.queries.moves import SPENT, STOPS, Move, tokens
from rules import hoarding
from rules.hoarding import Clock, Stage
from rules.pool import Side
from rules.rulings import Rulings


@dataclass(frozen=True)
class Hour:
    clock: Clock
    passes: int
    is_on_break: bool
    prompts_gm: bool

    @property
    def is_due(self) -> bool:
        return self.clock.stage in (Stage.DUE, Stage.OVERDUE) and not self.is_on_break

    @property
    def rolls_left(self) -> int:
        return hoarding.rolls_left(self.passes)


def hour(played: list[Move], now: datetime, rulings: Rulings) -> Hour:
    held = _since_fortune_was_held(played)
    stops = list(_stops(played))

    def clock_at(moment: datetime) -> Clock:
        run = hoarding.running_time(held[0].at, moment, stops) if held else timedelta()
        return hoarding.clock(run, rulings)

    clock, is_on_break = clock_at(now), current_break(played) is not None
    was_answered = any(
        move.action == SPENT[Side.CALAMITY] and clock_at(move.at).stage == Stage.OVERDUE
        for move in held
    )
    is_owed = clock.stage == Stage.OVERDUE and not (was_answered or is_on_break)
    return Hour(
        clock,
        passes=sum(move.action == POOL_PASS for move in held),
        is_on_break=is_on_break,
        prompts_gm=is_owed and tokens(played).calamity > 0,
    )


def current_break(played: list[Move]) -> Move | None:
    marks = [move for move in played if move.action in (POOL_BREAK, POOL_RESUME)]
    return marks[-1] if marks and marks[-1].action == POOL_BREAK else None


def _since_fortune_was_held(played: list[Move]) -> list[Move]:
    """From the last Fortune spend or, if that left none, from the move that brought some back."""
    fortune, start = 0, 0
    for place, move in enumerate(played):
        if fortune <= 0 or move.action == SPENT[Side.FORTUNE]:
            start = place
        fortune += move.fortune
    return played[start:] if fortune > 0 else []


def _stops(played: list[Move]) -> Iterator[tuple[datetime, datetime | None]]:
    for place, move in enumerate(played):
        if move.action in STOPS:
            ends = (later.at for later in played[place:] if later.action == STOPS[move.action])
            yield move.at, next(ends, None)


@dataclass
class NpcCount:
    """A combat counts from its own start. The count outside combat carries on around it."""

    rulings: Rulings
    in_combat: bool = False
    combat_rolls: int = 0
    other_rolls: int = 0
    prompts_gm: bool = False

    @property
    def rolls(self) -> int:
        return self.combat_rolls if self.in_combat else self.other_rolls

    def note(self, action: str) -> None:
        """A prompt lasts until the next roll, a Calamity spend, or a combat's start or end."""
        self.prompts_gm = False
        if action in (COMBAT_START, COMBAT_END):
            self.in_combat, self.combat_rolls = action == COMBAT_START, 0
        elif action == POOL_NPC_ROLL and self.in_combat:
            self.combat_rolls += 1
            self.prompts_gm = hoarding.prompts_in_combat(self.rolls, self.rulings)
        elif action == POOL_NPC_ROLL:
            self.other_rolls += 1
            self.prompts_gm = hoarding.prompts_outside_combat(self.rolls, self.rulings)


def npc_count(session: Session) -> NpcCount:
    count = NpcCount(session.campaign.rulings)
    for action in _counted(session):
        count.note(action)
    return count


@prepared
def _counted(session: Session) -> QuerySet[Event, str]:
    counted = (POOL_NPC_ROLL, COMBAT_START, COMBAT_END, SPENT[Side.CALAMITY])
    events = session.events.standing().filter(action__in=counted).order_by("number")
    return events.values_list("action", flat=True)
