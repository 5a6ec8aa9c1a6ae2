from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema
from pydantic import WithJsonSchema

from campaigns.actions import characters, traits
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import (
    NO_OTHER_KEYS,
    AsShown,
    Named,
    PlayerId,
    Text,
    Whole,
    Write,
)
from campaigns.models import Character, Trait
from campaigns.queries.characters import sheets_of
from campaigns.site.heavy.sending import send_to_lane

router = Router(tags=["characters"])
FEW_TRAITS = 2000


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


class CharacterIn(Write):
    player_id: PlayerId = None
    name: Text
    starts: dict[Text, Whole] = Field(
        default={},
        max_length=len(characters.USUAL_TRAITS),
        json_schema_extra=NO_OTHER_KEYS,
        description=f"By name: {', '.join(characters.USUAL_TRAITS)}.",
    )
    confidence_score: Whole = 0


class TraitFields(Schema):
    """The last four are a weapon's."""

    name: Text | None = None
    start: Whole | None = Field(default=None, description="For a weapon, its bonus to hit.")
    damage_dice: Text | None = None
    damage_bonus: Whole | None = None
    threat: Whole | None = Field(default=None, description="The lowest roll of its threat range.")
    multiplier: Whole | None = None


class ShownTrait(TraitFields, AsShown):
    pass


class TraitIn(TraitFields, Write):
    """What is left out stays as it is."""

    shown: ShownTrait | None = Field(default=None, exclude=True)


class NewTraitIn(TraitFields, Write):
    # Spelled out, since the published schema's “Kind” is a proposal's.
    kind: Annotated[Trait.Kind, WithJsonSchema({"type": "string", "enum": Trait.Kind.values})]
    name: Text


@router.get("/campaigns/{campaign}/characters", response=Characters)
def list_characters(request: HttpRequest, campaign: UUID) -> dict[str, object] | HttpResponse:
    """Those in play, with their sheets."""
    call = Call(request, campaign)
    is_long = call.campaign.traits.count() > FEW_TRAITS
    if is_long and (later := send_to_lane(request, "Listing characters", call.player.person_id)):
        return later
    playing = call.campaign.characters.in_play()
    return {"characters": sheets_of(playing.select_related("player"))}


@router.post("/campaigns/{campaign}/characters")
def create_character(request: HttpRequest, campaign: UUID, key: Key, body: CharacterIn) -> Answer:
    call, sheet = Call(request, campaign), body.model_dump(exclude={"confirm", "player_id"})
    return call.saved(
        characters.create_character(call.ask(key, body), call.seat(body.player_id), **sheet)
    )


@router.post("/campaigns/{campaign}/characters/{character}/choose")
def choose_character(request: HttpRequest, campaign: UUID, character: UUID, key: Key) -> Answer:
    """Makes it the one that its player plays."""
    call = Call(request, campaign)
    return call.saved(characters.choose_character(call.ask(key), call.find(Character, character)))


@router.post("/campaigns/{campaign}/characters/{character}/traits")
def add_trait(
    request: HttpRequest, campaign: UUID, character: UUID, key: Key, body: NewTraitIn
) -> Answer:
    call = Call(request, campaign)
    line = body.model_dump(mode="json", exclude={"confirm"}, exclude_none=True)
    return call.saved(
        traits.add_trait(call.ask(key, body), call.find(Character, character), **line)
    )


@router.post("/campaigns/{campaign}/traits/{trait}")
def edit_trait(
    request: HttpRequest, campaign: UUID, trait: UUID, key: Key, body: TraitIn
) -> Answer:
    call, line = Call(request, campaign), body.model_dump(exclude={"confirm"}, exclude_none=True)
    return call.saved(traits.edit_trait(call.ask(key, body), call.find(Trait, trait), **line))
