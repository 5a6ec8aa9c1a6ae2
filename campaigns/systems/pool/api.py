from uuid import UUID

from django.http import HttpRequest
from django.utils import timezone
from ninja import Field, Router, Schema

from campaigns.actions.guards import NoSession
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Face, Named, PlayerId, ShownPrice, Slug, Text, Whole, Write
from campaigns.ledger.recording import SwitchedOff
from campaigns.models import Player, Session
from campaigns.queries.seating import who_came
from campaigns.queries.viewer import Viewer
from campaigns.systems.pool.actions import hoarding, tokens
from campaigns.systems.pool.queries.hoarding import hour, npc_count
from campaigns.systems.pool.queries.moves import moves
from campaigns.systems.pool.queries.table import TablePool, table_pool
from rules.hoarding import Stage
from rules.pool import SPENDS, Side
from rules.systems import System

router = Router(tags=["table pool"])


class SpendOut(Schema):
    slug: str = Field(alias="spend.slug")
    name: str = Field(alias="spend.name")
    side: Side = Field(alias="spend.side")
    price: int


class PoolOut(Schema):
    fortune: int = Field(alias="tokens.fortune")
    calamity: int = Field(alias="tokens.calamity")
    still_to_roll: list[Named]
    spends: list[SpendOut]

    @staticmethod
    def resolve_spends(tonight: TablePool) -> object:
        return [tonight.offer(spend) for spend in SPENDS.values()]


class RollIn(Write):
    player_id: PlayerId = None
    face: Face = None


class ShownCost(ShownPrice):
    flips: Whole | None = Field(default=None, description="How many tokens it turns over.")


class FlipIn(RollIn):
    shown: ShownCost | None = None
    spend: Slug
    note: Text = ""


@router.get("/campaigns/{campaign}/pool", response=PoolOut)
def get_pool(request: HttpRequest, campaign: UUID) -> TablePool:
    """The pool of the session that is on."""
    if (session := Call(request, campaign).viewer.session) is None:
        raise NoSession
    if (tonight := table_pool(session, who_came(session), timezone.now())) is None:
        raise SwitchedOff(System.POOL.label)
    return tonight


@router.post("/campaigns/{campaign}/pool/rolls")
def roll_opening(request: HttpRequest, campaign: UUID, key: Key, body: RollIn = RollIn()) -> Answer:
    call = Call(request, campaign)
    player = call.seat(body.player_id)
    return call.saved(tokens.roll_opening(call.ask(key, body), player, face=body.face))


@router.post("/campaigns/{campaign}/pool/spends")
def spend_tokens(request: HttpRequest, campaign: UUID, key: Key, body: FlipIn) -> Answer:
    call = Call(request, campaign)
    player = call.find(Player, body.player_id) if body.player_id else None
    return call.saved(
        tokens.spend_tokens(
            call.ask(key, body), body.spend, face=body.face, note=body.note, player=player
        )
    )


@router.post("/campaigns/{campaign}/pool/passes")
def pass_roll(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    """Lets a roll go by while Fortune is due."""
    call = Call(request, campaign)
    return call.saved(hoarding.pass_roll(call.ask(key)))


@router.post("/campaigns/{campaign}/pool/break")
def start_break(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    """Stops the hour clock."""
    call = Call(request, campaign)
    return call.saved(hoarding.start_break(call.ask(key)))


@router.post("/campaigns/{campaign}/pool/resume")
def end_break(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(hoarding.end_break(call.ask(key)))


@router.post("/campaigns/{campaign}/pool/npc-rolls")
def count_npc_roll(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    """The event's summary says when the roll calls for Calamity. Players never see it."""
    call = Call(request, campaign)
    return call.saved(hoarding.count_npc_roll(call.ask(key)))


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


class PoolAtTable(Schema):
    clock: ClockOut | None = None
    npc_count: NpcCountOut | None = Field(default=None, description="For whoever runs the night.")


def at_table(viewer: Viewer, session: Session) -> dict[str, object]:
    return {
        "clock": hour(moves(session), timezone.now(), viewer.campaign.rulings),
        "npc_count": npc_count(session) if viewer.runs_tonight else None,
    }
