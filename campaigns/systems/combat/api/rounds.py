from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema
from pydantic import ConfigDict

from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import CharacterId, Face, Text, Whole, Write
from campaigns.models import Character, Session
from campaigns.queries.viewer import Viewer
from campaigns.systems.combat.actions import encounters, hero_saves, initiative
from campaigns.systems.combat.queries.initiative import current_round, still_to_roll

router = Router(tags=["combat"])


class D20In(Write):
    character_id: CharacterId = None
    face: Face = None


class InitiativeIn(D20In):
    attacks: Whole = 1


class NpcIn(Write):
    name: Text = Field(description="An NPC, or a group of them.")


class NpcInitiativeIn(NpcIn):
    score: Whole = 0
    face: Face = None
    attacks: Whole = 1


class ThrowIn(Schema):
    model_config = ConfigDict(extra="forbid")

    who: UUID | Text = Field(
        union_mode="left_to_right", description="A character's id, or an NPC's name."
    )
    face: Face = None
    attacks: Whole = 1


class ThrowsIn(Write):
    round: Whole
    throws: list[ThrowIn] = Field(max_length=100)


class RoundIn(Write):
    after: Whole = Field(description="The round that has ended, so that two calls skip none.")


@router.post("/campaigns/{campaign}/combat/start")
def start_combat(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(encounters.start_combat(call.ask(key)))


@router.post("/campaigns/{campaign}/combat/end")
def end_combat(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(encounters.end_combat(call.ask(key)))


@router.post("/campaigns/{campaign}/combat/rounds")
def next_round(request: HttpRequest, campaign: UUID, key: Key, body: RoundIn) -> Answer:
    call = Call(request, campaign)
    return call.saved(initiative.next_round(call.ask(key, body), after=body.after))


@router.post("/campaigns/{campaign}/combat/initiative")
def roll_initiative(
    request: HttpRequest, campaign: UUID, key: Key, body: InitiativeIn = InitiativeIn()
) -> Answer:
    call = Call(request, campaign)
    hero = call.character(body.character_id)
    return call.saved(
        initiative.roll_initiative(call.ask(key, body), hero, face=body.face, attacks=body.attacks)
    )


@router.post("/campaigns/{campaign}/combat/throws")
def roll_for_several(request: HttpRequest, campaign: UUID, key: Key, body: ThrowsIn) -> Answer:
    """Initiative for PCs, and for NPCs who are already in the combat, all or none."""
    call = Call(request, campaign)
    throws = [
        initiative.Throw(
            call.character(each.who) if isinstance(each.who, UUID) else each.who,
            each.face,
            each.attacks,
        )
        for each in body.throws
    ]
    ask = call.ask(key, body)
    return call.saved(initiative.roll_for_several(ask, round_number=body.round, throws=throws))


@router.post("/campaigns/{campaign}/combat/npcs")
def roll_for_npc(request: HttpRequest, campaign: UUID, key: Key, body: NpcInitiativeIn) -> Answer:
    """One NPC's initiative for this round."""
    call, npc = Call(request, campaign), body.model_dump(exclude={"confirm"})
    return call.saved(initiative.roll_for_npc(call.ask(key, body), **npc))


@router.post("/campaigns/{campaign}/combat/npcs/roll")
def roll_for_npcs(request: HttpRequest, campaign: UUID, key: Key) -> Answer:
    """The app rolls for each NPC of the last round who has yet to roll in this one."""
    call = Call(request, campaign)
    return call.saved(initiative.roll_for_npcs(call.ask(key)))


@router.post("/campaigns/{campaign}/combat/npcs/drop")
def drop_npc(request: HttpRequest, campaign: UUID, key: Key, body: NpcIn) -> Answer:
    call = Call(request, campaign)
    return call.saved(initiative.drop_npc(call.ask(key, body), name=body.name))


@router.post("/campaigns/{campaign}/hero-saves")
def roll_hero_save(request: HttpRequest, campaign: UUID, key: Key, body: D20In = D20In()) -> Answer:
    call = Call(request, campaign)
    hero = call.character(body.character_id)
    return call.saved(hero_saves.roll_hero_save(call.ask(key, body), hero, face=body.face))


@router.post("/campaigns/{campaign}/characters/{character}/hero-save/restore")
def restore_hero_save(request: HttpRequest, campaign: UUID, character: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(hero_saves.restore_hero_save(call.ask(key), call.find(Character, character)))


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


class CombatAtTable(Schema):
    round: RoundOut | None = Field(default=None, description="While a combat is on.")


def at_table(viewer: Viewer, session: Session) -> dict[str, object]:
    if (now := current_round(session)) is None:
        return {}
    waiting = [str(who) for who in still_to_roll(now, session)]
    return {"round": {"number": now.number, "countdown": now.countdown, "still_to_roll": waiting}}
