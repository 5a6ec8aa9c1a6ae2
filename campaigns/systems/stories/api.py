from datetime import datetime
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Named, Paging, PlayerId, Text, Write
from campaigns.api.sheet_schemas import SheetIn, SheetOut, as_opened
from campaigns.ledger.ask import Ask
from campaigns.models import Chapter, Character, Story
from campaigns.models.stories import Ending
from campaigns.systems.stories.actions import chapters, stories
from campaigns.systems.stories.queries.stories import sheet_for, with_casts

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


class JoinIn(Write):
    character_ids: list[UUID] = Field(default=[], max_length=100)


class StoryIn(JoinIn):
    title: Text
    guide_id: PlayerId = None
    thread: Text = ""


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


@router.post("/campaigns/{campaign}/stories/{story}/parts")
def join_story(request: HttpRequest, campaign: UUID, story: UUID, key: Key, body: JoinIn) -> Answer:
    call = Call(request, campaign)
    cast = [call.find(Character, pk) for pk in body.character_ids]
    return call.saved(stories.join(call.ask(key, body), call.find(Story, story), cast=cast))


class ChapterSheetOut(SheetOut):
    unused_cards: int | None = Field(default=None, description="Always null for a chapter.")


class ChapterSheetIn(SheetIn):
    ending: Ending | None = Field(default=None, description="What closes with these awards.")


@router.get(
    "/campaigns/{campaign}/chapters/{chapter}/sheet",
    response=ChapterSheetOut,
    tags=["award sheets"],
)
def get_chapter_sheet(request: HttpRequest, campaign: UUID, chapter: UUID) -> dict[str, object]:
    call = Call(request, campaign)
    told = call.find(Chapter, chapter)
    chapters.post_awards.authorise(Ask.by(call.player), told)
    return as_opened(sheet_for(told))


@router.post("/campaigns/{campaign}/chapters/{chapter}/sheet", tags=["award sheets"])
def post_chapter_sheet(
    request: HttpRequest, campaign: UUID, chapter: UUID, key: Key, body: ChapterSheetIn
) -> Answer:
    """From a Storyguide whom no GM appointed, the awards wait for a GM's approval."""
    call, posted = Call(request, campaign), body.model_dump(exclude={"confirm"})
    return call.saved(
        chapters.post_awards(call.ask(key, body), call.find(Chapter, chapter), **posted)
    )
