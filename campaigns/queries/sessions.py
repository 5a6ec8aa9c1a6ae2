from collections.abc import Iterable
from uuid import UUID

from django.db.models import Case, Exists, F, Max, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from campaigns.models import Attendance, Campaign, Character, Event, Player, Session
from campaigns.models.prepared import prepared
from rules.currency import Effect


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
    came = {last.gm_id, *last.attendances.came().values_list("player", flat=True)}
    return [
        player
        for player in players
        if not player.is_guest
        and (player.pk in came or campaign.day_of(player.created_at) > last.date)
    ]


def usual_characters(players: Iterable[Player]) -> dict[UUID, Character]:
    """By player id: the living character they play tonight, last chose, last played, or made."""
    ranked = _least_usual_first([player.pk for player in players])
    return {character.player_id: character for character in ranked}


@prepared
def _least_usual_first(players: list[UUID]) -> QuerySet[Character]:
    # Going back from the newest session stops at the first find, however many came before.
    there = Attendance.objects.filter(
        session=OuterRef("pk"),
        player=OuterRef(OuterRef("player")),
        character=OuterRef(OuterRef("pk")),
    )
    sessions = Session.objects.filter(campaign=OuterRef("campaign"))
    last_played = sessions.filter(Exists(there)).order_by("-date", "-number")[:1]
    tonight = sessions.filter(Exists(there.came()), status=Session.Status.OPEN)
    was_played = Exists(Attendance.objects.filter(character=OuterRef("pk")))
    recency = [F("chosen_at")] + [
        Case(When(was_played, then=Subquery(last_played.values(by)))) for by in ("date", "number")
    ]
    living = Character.objects.in_play().filter(player__in=players)
    return living.order_by(
        Exists(tonight).asc(), *(each.asc(nulls_first=True) for each in recency), "created_at"
    )


@prepared
def who_came(session: Session) -> QuerySet[Attendance]:
    """Each row's `can_switch` says whether the player has another character to play."""
    living = Character.objects.in_play().filter(player=OuterRef("player"))
    rows = session.attendances.came().select_related("player", "character")
    others = living.exclude(pk=Coalesce(OuterRef("character"), OuterRef("pk")))
    return rows.annotate(can_switch=Exists(others)).order_by("player__name")


@prepared
def attendance_of(player: Player, session: Session) -> QuerySet[Attendance]:
    return session.attendances.filter(player=player).select_related("player")


def still_expected(session: Session) -> list[Player]:
    here = session.attendances.at_table().values("player")
    return list(session.campaign.players.seated().exclude(pk__in=here).exclude(pk=session.gm_id))


@prepared
def night_effects(session: Session) -> QuerySet[Event]:
    """Each lasts as long as its purchase stands and the session is on."""
    lasting = session.events.standing().filter(
        action="spend", option__effect__in=[Effect.NIGHT, Effect.TABLE_NIGHT]
    )
    return lasting.select_related("player", "option").order_by("number")
