"""What lies ahead: the next game, who is coming to it, and what each player is saving for."""

from datetime import time

from django.core.validators import MaxValueValidator
from django.db import models

from campaigns.models.base import Record, choices
from campaigns.models.currencies import Currency, SpendOption
from campaigns.models.people import Player
from rules.schedule import Repeats

MAX_PLACE = 200


class Schedule(Record):
    """It keeps the wall clock's time, so a weekly game stays at 19:30 when the clocks change."""

    day = models.DateField(null=True, blank=True, help_text="The first game. Blank for none.")
    hour = models.PositiveSmallIntegerField(default=19, validators=[MaxValueValidator(23)])
    minute = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(59)])
    place = models.CharField(max_length=MAX_PLACE, blank=True)
    repeats = models.CharField(max_length=16, choices=choices(Repeats), default="once")

    class Meta:
        default_related_name = "schedules"
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_schedule")]

    def __str__(self) -> str:
        return "the next game"

    @property
    def time(self) -> time:
        return time(self.hour, self.minute)


class Reply(Record):
    """It is for one day, so a game that moves to another is asked about afresh."""

    player = models.ForeignKey(Player, models.PROTECT)
    day = models.DateField()
    is_coming = models.BooleanField(null=True, help_text="Unknown once the answer is undone.")

    class Meta:
        default_related_name = "replies"
        verbose_name_plural = "replies"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "day", "player"], name="one_reply")
        ]

    def __str__(self) -> str:
        return f"{self.player}'s answer for {self.day}"


class Goal(Record):
    """The option that a player is saving one currency for."""

    player = models.ForeignKey(Player, models.PROTECT, db_index=False)
    currency = models.ForeignKey(Currency, models.PROTECT)
    option = models.ForeignKey(SpendOption, models.PROTECT, null=True, blank=True)
    since = models.BigIntegerField(default=0, help_text="A purchase after this event meets it.")

    class Meta:
        default_related_name = "goals"
        constraints = [models.UniqueConstraint(fields=["player", "currency"], name="one_goal")]

    def __str__(self) -> str:
        return f"{self.player}'s goal in {self.currency}"
