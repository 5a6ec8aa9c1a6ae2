from typing import Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.actions import checks
from campaigns.actions.traits import Named as ByName
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Named, Text, Whole, Write
from campaigns.models import Trait
from campaigns.queries.characters import sheets_of
from rules.checks import WeaponBonus

router = Router(tags=["characters"])


class TraitOut(Schema):
    id: UUID = Field(alias="trait.pk")
    kind: str = Field(alias="trait.kind", examples=list(Trait.Kind.values))
    name: str = Field(alias="trait.name")
    value: int
    checks: int = Field(alias="showing", description="Toward the next ten.")
    choices_waiting: int


class CharacterOut(Schema):
    id: UUID = Field(alias="character.pk")
    name: str = Field(alias="character.name")
    player: Named = Field(alias="character.player")
    traits: list[TraitOut] = Field(alias="ratings")


class Characters(Schema):
    characters: list[CharacterOut]


class CheckIn(Write):
    character_id: UUID | None = Field(
        default=None, description="By default, the one the caller plays."
    )
    kind: Literal["skill", "stat", "weapon", "initiative"] = "skill"
    name: Text = Field(
        default="", description="In any letter case. A new name is added to the sheet."
    )
    count: Whole = 1


class BonusIn(Write):
    bonus: WeaponBonus


@router.get("/campaigns/{campaign}/characters", response=Characters)
def list_characters(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """Those in play, with their sheets."""
    playing = Call(request, campaign).campaign.characters.in_play()
    return {"characters": sheets_of(playing.select_related("player"))}


@router.post("/campaigns/{campaign}/checks")
def record_check(request: HttpRequest, campaign: UUID, key: Key, body: CheckIn) -> Answer:
    call = Call(request, campaign)
    character, on = call.character(body.character_id), ByName(body.kind, body.name)
    return call.saved(checks.record_checks(call.ask(key, body), character, on=on, count=body.count))


@router.post("/campaigns/{campaign}/weapons/{weapon}/bonus")
def choose_bonus(
    request: HttpRequest, campaign: UUID, weapon: UUID, key: Key, body: BonusIn
) -> Answer:
    """Trades a weapon's ten checks for +1 to hit or +1 damage."""
    call = Call(request, campaign)
    return call.saved(
        checks.choose_bonus(call.ask(key, body), call.find(Trait, weapon), bonus=body.bonus)
    )
