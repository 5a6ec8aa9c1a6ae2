"""One read for what the campaign's systems show on the Table."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest
from ninja import Router, Schema
from pydantic import create_model

from campaigns import registry
from campaigns.actions.guards import NoSession
from campaigns.api.call import Call

router = Router(tags=["tonight"])

_PARTS: list[Any] = [system.api_table.schema for system in registry.systems() if system.api_table]
TableOut: Any = create_model("TableOut", __base__=(*_PARTS, Schema), session_id=(UUID, ...))


@router.get("/campaigns/{campaign}/table", response=TableOut)
def get_table(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """The session that is on. A part is null if the campaign does not use its system."""
    call = Call(request, campaign)
    if (session := call.viewer.session) is None:
        raise NoSession
    shown: dict[str, object] = {"session_id": session.pk}
    for system in registry.in_use(call.campaign):
        if system.api_table:
            shown |= system.api_table.read(call.viewer, session)
    return shown
