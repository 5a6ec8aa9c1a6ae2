from typing import Any, cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from ninja import Router, Schema
from pydantic import create_model

from campaigns import registry
from campaigns.actions import sheets
from campaigns.api import sheet_schemas
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Whole, Write
from campaigns.api.sheet_schemas import SheetIn, as_opened
from campaigns.ledger.ask import Ask
from campaigns.models import Session
from campaigns.queries.sheets import for_session
from campaigns.site.heavy.sending import is_large, send_to_lane

router = Router(tags=["award sheets"])
FEW_CELLS = 2000


def _with_columns(name: str, base: type[Schema], kind: Any) -> Any:
    columns: dict[str, Any] = {each.name: (kind, None) for each in registry.sheet_columns()}
    return create_model(name, __base__=base, **columns)


SessionSheetOut = _with_columns("SessionSheetOut", sheet_schemas.SheetOut, int | None)
SessionSheetIn = _with_columns("SessionSheetIn", SheetIn, Whole | None)


@router.get("/campaigns/{campaign}/sessions/{session}/sheet", response=SessionSheetOut)
def get_session_sheet(
    request: HttpRequest, campaign: UUID, session: UUID
) -> dict[str, object] | HttpResponse:
    """As its page would open, with the routine lines ticked."""
    call = Call(request, campaign)
    night = call.find(Session, session)
    sheets.post_sheet.authorise(Ask.by(call.player), night)
    is_long = night.attendances.count() * call.campaign.reasons.count() > FEW_CELLS
    if is_long and (later := send_to_lane(request, "Reading the sheet", call.player.person_id)):
        return later
    sheet = for_session(night)
    shown = sheets.snapshot(night, sheet)
    return as_opened(sheet) | {name: shown.values[name] for name in shown.labels}


@router.post("/campaigns/{campaign}/sessions/{session}/sheet")
def post_session_sheet(
    request: HttpRequest,
    campaign: UUID,
    session: UUID,
    key: Key,
    body: SessionSheetIn,  # type: ignore[valid-type]
) -> Answer:
    """Posts the sheet and ends the session, or amends a posted sheet by the difference."""
    call, posted = Call(request, campaign), cast(Write, body).model_dump(exclude={"confirm"})
    person = call.player.person_id
    if is_large(request) and (later := send_to_lane(request, "Posting the awards", person)):
        return later
    return call.saved(sheets.post_sheet(call.ask(key, body), call.find(Session, session), **posted))
