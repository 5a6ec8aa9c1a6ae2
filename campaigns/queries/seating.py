"""Who is at the table, and as whom. Every page, form, action and API call asks here.

An attendance row stores the character last seated, who may since have died with no backup, changed
hands or had its making undone. While the session is on, such a row gives way to whichever living
character its player has. The session's end stores whoever was being played by then.
"""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from campaigns.models import Account, Attendance, Campaign, Character, Entry, Player, Session
from campaigns.models.prepared import prepared


@prepared
def seated(campaign: Campaign) -> QuerySet[Player]:
    return campaign.players.seated()


def who_came(session: Session) -> list[Attendance]:
    """Those who came, by name, each with the `character` that they play.

    Someone who left early is here, since they still earn the night's awards. Someone who has left
    the campaign is here only once the session is over. A row's `can_switch` says whether its
    player has another character to play.
    """
    rows = [row for row in _came(session) if not (session.is_open and row.player.retired_at)]
    vacant = [row for row in rows if _needs_a_backup(session, row)]
    backups = usual_characters(row.player for row in vacant if row.living)
    for row in vacant:
        row.character = backups.get(row.player_id)
        row.is_in_play = row.character is not None
    for row in rows:
        row.can_switch = row.living > row.is_in_play
    return rows


def at_table(rows: Iterable[Attendance]) -> list[Attendance]:
    """Of those `who_came`, the ones who have not gone home."""
    return [row for row in rows if row.status == Attendance.Status.PRESENT]


def present(attendances: Iterable[Attendance]) -> list[Player]:
    return [row.player for row in at_table(attendances) if not row.player.retired_at]


def characters_at_table(rows: Iterable[Attendance]) -> list[Character]:
    """The living characters of those `at_table`."""
    here = (row for row in at_table(rows) if vars(row)["is_in_play"])
    return sorted((row.character for row in here if row.character), key=str)


def everyone_played(session: Session) -> list[Character]:
    """The characters of those `who_came`, and any that died under them. None that is retired."""
    rows = who_came(session)
    died = _deaths(session).filter(account__character__player__in=[row.player for row in rows])
    played = Q(pk__in=[row.character_id for row in rows]) | Q(
        pk__in=died.values("account__character")
    )
    return list(Character.objects.filter(played, retired_at=None))


def gone_home(session: Session) -> QuerySet[Player]:
    """Those who were marked as having left early or not come. The night's GM is still there."""
    away = session.attendances.exclude(status=Attendance.Status.PRESENT)
    return Player.objects.filter(pk__in=away.exclude(player=F("session__gm")).values("player"))


def usual_characters(players: Iterable[Player]) -> dict[UUID, Character]:
    """By player id: the living character they play tonight, last chose, last played, or made."""
    ranked = _least_usual_first([player.pk for player in players])
    return {character.player_id: character for character in ranked}


def backup_for(character: Character) -> Character | None:
    """Whom its player would play without it."""
    ranked = _least_usual_first([character.player_id])
    return next((other for other in reversed(ranked) if other != character), None)


def _needs_a_backup(session: Session, row: Any) -> bool:
    """A reopened night keeps its characters, whatever has become of them on other days."""
    if not session.is_open or row.is_in_play:
        return False
    return session.closed_at is None or row.died_here


def _deaths(session: Session) -> QuerySet[Entry]:
    events = session.events.standing()
    return Entry.objects.filter(account__kind=Account.Kind.DEATHS, amount=1, event__in=events)


@prepared
def _came(session: Session) -> QuerySet[Any]:
    in_play = Character.objects.in_play()
    theirs = in_play.filter(player=OuterRef("player")).order_by().values("player")
    return (
        session.attendances.came()
        .select_related("player", "character")
        .annotate(
            is_in_play=Exists(in_play.filter(pk=OuterRef("character"), player=OuterRef("player"))),
            living=Coalesce(Subquery(theirs.annotate(count=Count("pk")).values("count")), 0),
            died_here=Exists(_deaths(session).filter(account__character=OuterRef("character"))),
        )
        .order_by("player__name", "pk")
    )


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
        Exists(tonight).asc(), *(each.asc(nulls_first=True) for each in recency), "created_at", "pk"
    )
