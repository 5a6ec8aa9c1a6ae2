from datetime import date, datetime, time
from uuid import UUID

from django.http import HttpRequest
from django.utils import timezone
from ninja import Field, Router, Schema

from campaigns.actions import goals, schedule
from campaigns.api.call import Answer, Call, Key
from campaigns.api.schemas import Named, PlayerId, Slug, Text, Write
from campaigns.models import Currency, Session
from campaigns.queries import nights
from campaigns.queries.between_games import BetweenGames
from campaigns.queries.chat_recap import for_chat
from campaigns.queries.next_game import next_game
from rules.schedule import Repeats

router = Router(tags=["between games"])


class GameOut(Schema):
    day: date
    starts_at: datetime
    place: str
    repeats: Repeats
    coming: list[Named]
    away: list[Named]
    silent: list[Named]


class Planned(Schema):
    game: GameOut | None


class GameDayIn(Write):
    day: date


class GameIn(GameDayIn):
    at: str = Field(
        pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", description="As 19:30, in the campaign's zone."
    )
    place: Text = ""
    repeats: Repeats = Repeats.ONCE


class ReplyIn(GameDayIn):
    is_coming: bool
    player_id: PlayerId = None


class GoalIn(Write):
    currency: Slug
    option: Slug | None = Field(description="Null to stop saving.")
    player_id: PlayerId = None


class GoalOut(Schema):
    currency: str = Field(validation_alias="purse.currency.slug")
    option: str = Field(validation_alias="option.slug")
    short_by: int
    wait: int | None = Field(description="How many of `unit` it will take, at the usual rate.")
    unit: str


class Goals(Schema):
    goals: list[GoalOut]


class RecapOut(Schema):
    text: str


@router.get("/campaigns/{campaign}/next-game", response=Planned)
def get_next_game(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    return {"game": next_game(Call(request, campaign).campaign, timezone.now())}


@router.post("/campaigns/{campaign}/next-game")
def set_next_game(request: HttpRequest, campaign: UUID, key: Key, body: GameIn) -> Answer:
    call, at = Call(request, campaign), time.fromisoformat(body.at)
    ask = call.ask(key, body)
    return call.saved(
        schedule.set_next_game(ask, day=body.day, at=at, place=body.place, repeats=body.repeats)
    )


@router.post("/campaigns/{campaign}/next-game/skip")
def skip_game(request: HttpRequest, campaign: UUID, key: Key, body: GameDayIn) -> Answer:
    """Calls off the game on `day`. One that repeats goes on from the time after."""
    call = Call(request, campaign)
    return call.saved(schedule.skip_game(call.ask(key, body), day=body.day))


@router.post("/campaigns/{campaign}/next-game/replies")
def reply(request: HttpRequest, campaign: UUID, key: Key, body: ReplyIn) -> Answer:
    """It is refused if the next game is no longer on `day`."""
    call = Call(request, campaign)
    ask, player = call.ask(key, body), call.seat(body.player_id)
    return call.saved(schedule.reply(ask, player, day=body.day, is_coming=body.is_coming))


@router.get("/campaigns/{campaign}/goals", response=Goals)
def list_goals(request: HttpRequest, campaign: UUID) -> dict[str, object]:
    """What the caller is saving for."""
    call = Call(request, campaign)
    return {"goals": BetweenGames.of(call.viewer, call.player).goals}


@router.post("/campaigns/{campaign}/goals")
def save_for(request: HttpRequest, campaign: UUID, key: Key, body: GoalIn) -> Answer:
    call = Call(request, campaign)
    ask, player = call.ask(key, body), call.seat(body.player_id)
    if body.option is None:
        return call.saved(goals.stop_saving(ask, player, call.by_slug(Currency, body.currency)))
    return call.saved(goals.save_for(ask, player, option=call.option(body.currency, body.option)))


@router.get("/campaigns/{campaign}/sessions/{session}/recap", response=RecapOut)
def get_recap(request: HttpRequest, campaign: UUID, session: UUID) -> dict[str, object]:
    """The night's totals as text for a group chat. It can notify nobody."""
    return {"text": for_chat(nights.recap(Call(request, campaign).find(Session, session)))}
