from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from campaigns.actions import attendance, sessions
from campaigns.api.call import Answer, Call, Key
from campaigns.api.moments import RealDice, as_faces
from campaigns.api.schemas import Named, Paging, PlayerId, Write
from campaigns.models import Player, Session
from campaigns.queries.seating import who_came

router = Router(tags=["sessions"])


class SessionOut(Schema):
    id: UUID
    number: int
    date: date
    status: Session.Status
    gm_id: UUID
    notes: str


class Sessions(Schema):
    sessions: list[SessionOut]


class AttendanceOut(Schema):
    player: Named
    character: Named | None
    status: str


class SessionInFull(SessionOut):
    attendance: list[AttendanceOut]

    @staticmethod
    def resolve_attendance(session: Session) -> object:
        return who_came(session)


class ArriveIn(Write):
    player_ids: list[UUID] = Field(max_length=attendance.MAX_PRESENT)


class StartIn(Write):
    player_ids: list[UUID] | None = Field(
        default=None,
        max_length=attendance.MAX_PRESENT,
        description="By default, the usual players, changed by their answers for the next game.",
    )
    gm_id: PlayerId = None
    dice: RealDice = {}


@router.get("/campaigns/{campaign}/sessions", response=Sessions)
def list_sessions(request: HttpRequest, campaign: UUID, paging: Query[Paging]) -> dict[str, object]:
    """Newest first."""
    return {"sessions": Call(request, campaign).campaign.sessions.held()[paging.rows]}


@router.post("/campaigns/{campaign}/sessions")
def start_session(request: HttpRequest, campaign: UUID, key: Key, body: StartIn) -> Answer:
    call = Call(request, campaign)
    gm = call.seat(body.gm_id)
    present = None if body.player_ids is None else [call.find(Player, p) for p in body.player_ids]
    # Naming `dice` when there are none would change an older request's fingerprint.
    rolled: dict[str, Any] = {"dice": as_faces(body.dice)} if body.dice else {}
    return call.saved(sessions.start_session(call.ask(key, body), gm=gm, present=present, **rolled))


@router.get("/campaigns/{campaign}/sessions/{session}", response=SessionInFull)
def get_session(request: HttpRequest, campaign: UUID, session: UUID) -> Session:
    return Call(request, campaign).find(Session, session)


@router.post("/campaigns/{campaign}/sessions/{session}/arrivals")
def arrive(request: HttpRequest, campaign: UUID, session: UUID, key: Key, body: ArriveIn) -> Answer:
    call = Call(request, campaign)
    players = [call.find(Player, pk) for pk in body.player_ids]
    return call.saved(
        attendance.arrive(call.ask(key, body), call.find(Session, session), players=players)
    )


@router.post("/campaigns/{campaign}/sessions/{session}/end")
def end_session(request: HttpRequest, campaign: UUID, session: UUID, key: Key) -> Answer:
    call = Call(request, campaign)
    return call.saved(sessions.close_session(call.ask(key), call.find(Session, session)))
