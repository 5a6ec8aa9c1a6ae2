"""When the table next plays, and who is coming. The whole table may see all of it."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import DateField, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Cast
from django.utils.functional import cached_property

from campaigns.models import Campaign, Player, Reply, Schedule, Session
from campaigns.models.compiled import Text
from campaigns.models.prepared import prepared
from campaigns.queries.sessions import usual_players
from rules.schedule import Repeats, next_day

# A session that starts this near a game's time, early or late, is that game.
LEEWAY = timedelta(hours=6)


@dataclass
class NextGame:
    schedule: Schedule
    day: date

    @property
    def starts_at(self) -> datetime:
        return datetime.combine(self.day, self.schedule.time, self.schedule.campaign.zone)

    @property
    def place(self) -> str:
        return self.schedule.place

    @property
    def repeats(self) -> Repeats:
        return Repeats(self.schedule.repeats)

    @property
    def day_after(self) -> date | None:
        """That of the game which follows this one."""
        return next_day(self.day, self.repeats, since=self.day + timedelta(days=1))

    @cached_property
    def answers(self) -> dict[Player, bool | None]:
        """GMs and guests are not asked, and count only once there is an answer for them."""
        seats = _seats(self.schedule.campaign, Text(self.day))
        return {
            seat: seat.is_coming
            for seat in seats
            if seat.is_coming is not None or not (seat.is_gm or seat.is_guest)
        }

    @property
    def coming(self) -> list[Player]:
        return self._who_said(True)

    @property
    def away(self) -> list[Player]:
        return self._who_said(False)

    @property
    def silent(self) -> list[Player]:
        return self._who_said(None)

    def _who_said(self, said: bool | None) -> list[Player]:
        return [player for player, answer in self.answers.items() if answer is said]


def next_game(campaign: Campaign, now: datetime) -> NextGame | None:
    schedule = None if campaign.archived_at else _schedule.first(campaign)
    if schedule is None or schedule.day is None:
        return None
    schedule.campaign = campaign
    over = now - LEEWAY
    if schedule.last_began:
        over = max(over, schedule.last_began + LEEWAY)
    wall = over.astimezone(campaign.zone)
    since = wall.date() + timedelta(days=wall.time() > schedule.time)
    day = next_day(schedule.day, Repeats(schedule.repeats), since)
    return NextGame(schedule, day) if day else None


def expected_players(campaign: Campaign, game: NextGame | None) -> list[Player]:
    """Those who said that they are in, and the usual players who have not said otherwise."""
    usual = usual_players(campaign)
    if game is None:
        return usual
    return sorted({*usual, *game.coming} - {*game.away}, key=str)


@prepared
def _schedule(campaign: Campaign) -> QuerySet[Any]:
    played = Session.objects.held().filter(campaign=campaign).order_by("-date", "-number")
    return campaign.schedules.annotate(last_began=Subquery(played.values("started_at")[:1]))


@prepared
def _seats(campaign: Campaign, day: Text) -> QuerySet[Any]:
    said = Reply.objects.filter(campaign=campaign, player=OuterRef("pk"))
    on_the_day = said.filter(day=Cast(Value(day), DateField()))
    return campaign.players.seated().annotate(is_coming=Subquery(on_the_day.values("is_coming")))
