from collections.abc import Iterable

from django.db.models import Max, QuerySet
from django.db.models.functions import Coalesce

from campaigns import registry
from campaigns.ledger.events import SPEND
from campaigns.models import Attendance, Campaign, Currency, Event, Player, Session
from campaigns.models.prepared import prepared
from campaigns.registry.game_system import Need
from rules.currency import AwardedAt, Effect


def next_number(campaign: Campaign) -> int:
    last: int | None = campaign.sessions.held().aggregate(last=Max("number"))["last"]
    return (last or 0) + 1


def was_followed(session: Session) -> bool:
    """By another live session, after which only a GM may reopen this one."""
    return session.campaign.sessions.held().filter(started_at__gt=session.started_at).exists()


def usual_players(campaign: Campaign) -> list[Player]:
    """Last time's table, GM included, and anyone seated since. Everyone, the first time."""
    players = campaign.players.seated()
    last = campaign.sessions.held().first()
    if last is None:
        return list(players)
    seat = Coalesce("player__merged_into", "player")
    came = {last.gm_id, *last.attendances.came().values_list(seat, flat=True)}
    return [
        player
        for player in players
        if not player.is_guest
        and (player.pk in came or campaign.day_of(player.created_at) > last.date)
    ]


@prepared
def attendance_of(player: Player, session: Session) -> QuerySet[Attendance]:
    return session.attendances.filter(player=player).select_related("player")


def still_expected(session: Session) -> list[Player]:
    here = session.attendances.at_table().values("player")
    return list(session.campaign.players.seated().exclude(pk__in=here).exclude(pk=session.gm_id))


def plays_in_sessions(campaign: Campaign, in_use: Iterable[Currency]) -> bool:
    """A saga that is played by forum has stories instead."""
    return registry.needs(campaign, Need.SESSIONS) or any(
        currency.awarded_at == AwardedAt.SESSION for currency in in_use
    )


def night_effects(session: Session) -> list[Event]:
    """Each lasts as long as its purchase stands, its points are in use and the session is on."""
    bought = _bought_for_the_night(session)
    return [each for each in bought if each.option and each.option.is_used_in(session.campaign)]


@prepared
def _bought_for_the_night(session: Session) -> QuerySet[Event]:
    lasting = session.events.standing().filter(
        action=SPEND, option__effect__in=[Effect.NIGHT, Effect.TABLE_NIGHT]
    )
    return lasting.select_related("player", "option__currency").order_by("number")
