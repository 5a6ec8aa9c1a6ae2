from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Router, Schema

from campaigns.actions import chapters, sheets
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import NO_OTHER_KEYS, Named, Text, Whole, Write
from campaigns.ledger.ask import Ask
from campaigns.models import Chapter, Session
from campaigns.models.stories import Ending
from campaigns.queries import stories
from campaigns.queries.fate_deck import payout_mark, unused_count
from campaigns.queries.sheets import Sheet, for_session

router = Router(tags=["award sheets"])


class CellOut(Schema):
    name: str
    holder: Named
    currency: str
    reason: str
    value: int = Field(description="1 for a tick, a ranged award's amount, or a count of marks.")


class SheetOut(Schema):
    version: str
    cells: list[CellOut]
    unused_cards: int | None = None


class SheetIn(Write):
    version: Text
    cells: dict[Text, Whole] = Field(
        max_length=10_000,
        json_schema_extra=NO_OTHER_KEYS,
        description="By name. One left out is 0.",
    )


class SessionSheetIn(SheetIn):
    unused_cards: Whole | None = None


class ChapterSheetIn(SheetIn):
    ending: Ending | None = Field(default=None, description="What closes with these awards.")


@router.get("/campaigns/{campaign}/sessions/{session}/sheet", response=SheetOut)
def get_session_sheet(request: HttpRequest, campaign: UUID, session: UUID) -> dict[str, object]:
    """As its page would open, with the routine lines ticked."""
    call = Call(request, campaign)
    night = call.find(Session, session)
    sheets.post_sheet.authorise(Ask.by(call.player), night)
    cards = unused_count(night) if payout_mark(call.campaign) else None
    return _opened(for_session(night)) | {"unused_cards": cards}


@router.post("/campaigns/{campaign}/sessions/{session}/sheet")
def post_session_sheet(
    request: HttpRequest, campaign: UUID, session: UUID, key: Key, body: SessionSheetIn
) -> Answer:
    """Posts the sheet and ends the session, or amends a posted sheet by the difference."""
    call, posted = Call(request, campaign), body.model_dump(exclude={"confirm"})
    return call.saved(sheets.post_sheet(call.ask(key, body), call.find(Session, session), **posted))


@router.get("/campaigns/{campaign}/chapters/{chapter}/sheet", response=SheetOut)
def get_chapter_sheet(request: HttpRequest, campaign: UUID, chapter: UUID) -> dict[str, object]:
    call = Call(request, campaign)
    told = call.find(Chapter, chapter)
    chapters.post_awards.authorise(Ask.by(call.player), told)
    return _opened(stories.sheet_for(told))


@router.post("/campaigns/{campaign}/chapters/{chapter}/sheet")
def post_chapter_sheet(
    request: HttpRequest, campaign: UUID, chapter: UUID, key: Key, body: ChapterSheetIn
) -> Answer:
    """From a Storyguide whom no GM appointed, the awards wait for a GM's approval."""
    call, posted = Call(request, campaign), body.model_dump(exclude={"confirm"})
    return call.saved(
        chapters.post_awards(call.ask(key, body), call.find(Chapter, chapter), **posted)
    )


def _opened(sheet: Sheet) -> dict[str, object]:
    values = sheet.starting_values
    cells = [
        {
            "name": cell.name,
            "holder": cell.holder,
            "currency": cell.reason.currency.slug,
            "reason": cell.reason.slug,
            "value": values[cell.name],
        }
        for cell in sheet.cells
    ]
    return {"version": sheet.version, "cells": cells}
