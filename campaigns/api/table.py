"""One read for what the Table page shows of the clock, the cards and the fight."""

from uuid import UUID

from django.http import HttpRequest
from django.utils import timezone
from ninja import Field, Router, Schema

from campaigns.actions.guards import NoSession
from campaigns.api.call import Call
from campaigns.api.schemas import Named
from campaigns.queries import fate_deck, hoarding, initiative, pool
from rules.fate_deck import Colour, Favours
from rules.hoarding import Stage
from rules.systems import System

router = Router(tags=["tonight"])


class ClockOut(Schema):
    stage: Stage = Field(alias="clock.stage")
    due_in: int = Field(alias="clock.due_in", description="Minutes.")
    is_on_break: bool
    is_due: bool
    rolls_left: int = Field(description="While it is due, Fortune must be spent on one of these.")


class NpcCountOut(Schema):
    rolls: int
    in_combat: bool
    calls_for_calamity: bool = Field(alias="prompts_gm")


class CardOut(Schema):
    id: UUID
    name: str
    colour: Colour
    favours: Favours = Field(alias="rule.favours")
    drawn_by: Named = Field(alias="event.player")


class TurnOut(Schema):
    name: str = Field(alias="combatant.who")
    is_pc: bool = Field(alias="combatant.is_pc")
    initiative: int
    attack: int
    penalty: int


class RoundOut(Schema):
    number: int
    countdown: list[TurnOut]
    still_to_roll: list[str]


class TableOut(Schema):
    session_id: UUID
    clock: ClockOut | None = None
    npc_count: NpcCountOut | None = Field(default=None, description="For whoever runs the night.")
    hand: list[CardOut] | None = None
    round: RoundOut | None = Field(default=None, description="While a combat is on.")


@router.get("/campaigns/{campaign}/table", response=TableOut)
def get_table(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """The session that is on. A part is null if the campaign does not use its system."""
    call = Call(request, campaign)
    if (session := call.viewer.session) is None:
        raise NoSession
    shown: dict[str, object] = {"session_id": session.pk}
    if call.campaign.uses(System.POOL):
        shown["clock"] = hoarding.hour(pool.moves(session), timezone.now(), call.campaign.rulings)
        if call.viewer.runs_tonight:
            shown["npc_count"] = hoarding.npc_count(session)
    if call.campaign.uses(System.FATE_DECK):
        shown["hand"] = fate_deck.hand(session)
    if call.campaign.uses(System.COMBAT) and (now := initiative.current_round(session)):
        waiting = [str(who) for who in initiative.still_to_roll(now, session)]
        shown["round"] = {
            "number": now.number,
            "countdown": now.countdown,
            "still_to_roll": waiting,
        }
    return shown
