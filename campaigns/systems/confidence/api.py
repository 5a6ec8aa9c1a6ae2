from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Named, Text, Whole, Write
from campaigns.models import Part, Story
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.confidence.queries import standings
from campaigns.systems.stories.api import router as stories_router
from rules.confidence import Rest

router = Router(tags=["stories"])


class PartOut(Schema):
    id: UUID = Field(alias="part.pk")
    character: Named = Field(alias="part.character")
    confidence: int = Field(alias="held")
    allotment: int
    fatigue: int


class Cast(Schema):
    parts: list[PartOut]


class ConfidenceIn(Write):
    points: Whole = 1
    roll: Text = ""


class RestIn(Write):
    length: Rest
    part_ids: list[UUID] = Field(min_length=1, max_length=100)


# The POST to this address is on the router of stories, and an address can be on only one.
@stories_router.get("/campaigns/{campaign}/stories/{story}/parts", response=Cast)
def list_parts(request: HttpRequest, campaign: UUID, story: UUID) -> dict[str, object]:
    """Each character's part in the story, with their Confidence and Fatigue there."""
    return {"parts": standings(Call(request, campaign).find(Story, story).parts.in_cast())}


@router.post("/campaigns/{campaign}/stories/{story}/rests")
def rest(request: HttpRequest, campaign: UUID, story: UUID, key: Key, body: RestIn) -> Answer:
    call = Call(request, campaign)
    parts = [call.find(Part, pk) for pk in body.part_ids]
    return call.saved(
        confidence.rest(
            call.ask(key, body), call.find(Story, story), length=body.length, parts=parts
        )
    )


@router.post("/campaigns/{campaign}/parts/{part}/confidence")
def spend_confidence(
    request: HttpRequest, campaign: UUID, part: UUID, key: Key, body: ConfidenceIn
) -> Answer:
    call = Call(request, campaign)
    return call.saved(
        confidence.spend_confidence(
            call.ask(key, body), call.find(Part, part), points=body.points, roll=body.roll
        )
    )
