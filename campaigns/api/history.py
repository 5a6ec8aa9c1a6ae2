from datetime import date
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from campaigns.actions import corrections, merges, notes
from campaigns.api.call import Answer, Call, Key, with_entries
from campaigns.api.schemas import AsShown, EventOut, Slug, Text, Whole, Write
from campaigns.forms.history import LAST_NUMBER
from campaigns.models import Currency, Event, Player, Session
from campaigns.queries import history, search

router = Router(tags=["history"])


class Filters(Schema):
    q: str = Field(
        default="",
        max_length=search.MAX_LENGTH,
        description="Words that must all appear, with any accents and in either case.",
    )
    since: date | None = Field(default=None, description="The first date to include.")
    until: date | None = Field(default=None, description="The last date to include.")
    player_id: UUID | None = None
    session_id: UUID | None = None
    currency: Slug | None = None
    before: int = Field(
        default=LAST_NUMBER, ge=1, le=LAST_NUMBER, description="An earlier page's `next`."
    )
    limit: int = Field(default=50, ge=1, le=200)


class Events(Schema):
    events: list[EventOut]
    next: int | None


class UndoIn(Write):
    reason: Text = ""


class ShownNote(AsShown):
    note: Text | None = None


class NoteIn(Write):
    note: Text
    shown: ShownNote | None = Field(default=None, exclude=True)


class MergeIn(Write):
    player_id: UUID = Field(description="The seat that is emptied and closed.")
    into_id: UUID = Field(description="The seat that stays.")


class CorrectionIn(Write):
    currency: Slug
    holder_id: UUID
    amount: Whole
    reason: Text


@router.get("/campaigns/{campaign}/history", response=Events)
def list_events(request: HttpRequest, campaign: UUID, filters: Query[Filters]) -> dict[str, object]:
    """Newest first. Another player's awards are left out, unless the caller is a GM."""
    call = Call(request, campaign)
    events = history.narrowed(
        history.visible(call.campaign, call.player),
        player=call.find(Player, filters.player_id) if filters.player_id else None,
        session=call.find(Session, filters.session_id) if filters.session_id else None,
        currency=call.by_slug(Currency, filters.currency) if filters.currency else None,
    )
    search.check_dates(filters.since, filters.until)
    events = search.dated(events, call.campaign, filters.since, filters.until)
    events = search.saying(events, call.campaign, search.words_in(filters.q))
    found = history.latest(events, filters.limit + 1, filters.before)
    page = with_entries(found[: filters.limit])
    return {"events": page, "next": page[-1].number if len(found) > filters.limit else None}


@router.post("/campaigns/{campaign}/events/{event}/undo")
def undo(
    request: HttpRequest, campaign: UUID, event: UUID, key: Key, body: UndoIn = UndoIn()
) -> Answer:
    call = Call(request, campaign)
    return call.saved(
        corrections.undo_event(call.ask(key, body), call.find(Event, event), body.reason)
    )


@router.post("/campaigns/{campaign}/corrections")
def correct(request: HttpRequest, campaign: UUID, key: Key, body: CorrectionIn) -> Answer:
    """The first answer is a question that shows the result."""
    call = Call(request, campaign)
    currency = call.by_slug(Currency, body.currency)
    holder = call.any_holder(body.holder_id, currency)
    return call.saved(
        corrections.adjust(call.ask(key, body), holder, currency, body.amount, body.reason)
    )


@router.post("/campaigns/{campaign}/events/{event}/note")
def correct_note(
    request: HttpRequest, campaign: UUID, event: UUID, key: Key, body: NoteIn
) -> Answer:
    """For the event's author or a GM. The change is an event of its own."""
    call = Call(request, campaign)
    return call.saved(
        notes.correct_note(call.ask(key, body), call.find(Event, event), note=body.note)
    )


@router.post("/campaigns/{campaign}/merges")
def merge_seats(request: HttpRequest, campaign: UUID, key: Key, body: MergeIn) -> Answer:
    """Merges one seat into another. The first answer is a question that shows the result."""
    call = Call(request, campaign)
    spare, into = call.seat(body.player_id), call.seat(body.into_id)
    return call.saved(merges.merge_seats(call.ask(key, body), spare, into=into))
