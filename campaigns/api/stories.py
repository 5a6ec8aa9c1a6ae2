from datetime import datetime
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from campaigns.actions import confidence, stories
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Named, Paging, PlayerId, Text, Whole, Write
from campaigns.models import Character, Part, Story
from campaigns.queries.confidence import standings
from campaigns.queries.stories import with_casts
from rules.confidence import Rest

router = Router(tags=["stories"])


class StoryOut(Schema):
    id: UUID
    title: str
    guide: Named
    thread: str
    chapter: int | None
    closed_at: datetime | None


class Stories(Schema):
    stories: list[StoryOut]


class ChapterOut(Schema):
    id: UUID
    number: int
    closed_at: datetime | None


class Chapters(Schema):
    chapters: list[ChapterOut]


class PartOut(Schema):
    id: UUID = Field(alias="part.pk")
    character: Named = Field(alias="part.character")
    confidence: int = Field(alias="held")
    allotment: int
    fatigue: int


class Cast(Schema):
    parts: list[PartOut]


class JoinIn(Write):
    character_ids: list[UUID] = Field(default=[], max_length=100)


class StoryIn(JoinIn):
    title: Text
    guide_id: PlayerId = None
    thread: Text = ""


class ConfidenceIn(Write):
    points: Whole = 1
    roll: Text = ""


class RestIn(Write):
    length: Rest
    part_ids: list[UUID] = Field(min_length=1, max_length=100)


@router.get("/campaigns/{campaign}/stories", response=Stories)
def list_stories(request: HttpRequest, campaign: UUID, paging: Query[Paging]) -> dict[str, object]:
    """Those that are running, then those that have ended."""
    stories = Call(request, campaign).campaign.stories
    told = stories.running() | stories.ended()
    return {"stories": with_casts(told)[paging.rows]}


@router.post("/campaigns/{campaign}/stories")
def open_story(request: HttpRequest, campaign: UUID, key: Key, body: StoryIn) -> Answer:
    call = Call(request, campaign)
    guide = call.seat(body.guide_id)
    cast = [call.find(Character, pk) for pk in body.character_ids]
    return call.saved(
        stories.open_story(
            call.ask(key, body), title=body.title, guide=guide, thread=body.thread, cast=cast
        )
    )


@router.get("/campaigns/{campaign}/stories/{story}/chapters", response=Chapters)
def list_chapters(request: HttpRequest, campaign: UUID, story: UUID) -> dict[str, object]:
    return {"chapters": Call(request, campaign).find(Story, story).chapters.told()}


@router.get("/campaigns/{campaign}/stories/{story}/parts", response=Cast)
def list_parts(request: HttpRequest, campaign: UUID, story: UUID) -> dict[str, object]:
    """Each character's part in the story, with their Confidence and Fatigue there."""
    return {"parts": standings(Call(request, campaign).find(Story, story).parts.in_cast())}


@router.post("/campaigns/{campaign}/stories/{story}/parts")
def join_story(request: HttpRequest, campaign: UUID, story: UUID, key: Key, body: JoinIn) -> Answer:
    call = Call(request, campaign)
    cast = [call.find(Character, pk) for pk in body.character_ids]
    return call.saved(stories.join(call.ask(key, body), call.find(Story, story), cast=cast))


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
