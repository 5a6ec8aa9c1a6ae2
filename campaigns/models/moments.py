from django.db import models

from campaigns.models.base import Record, choices
from campaigns.models.characters import Character
from campaigns.models.currencies import Currency, TableLine
from campaigns.models.people import Player
from rules import moments as rules


class Moment(TableLine):
    """One of a campaign's own: a scene, a rest, a week. A session's start and end need no row."""

    every = models.CharField(max_length=8, choices=choices(rules.Every), default="tap")
    weekday = models.CharField(max_length=10, choices=choices(rules.Weekday), default="monday")
    hour = models.PositiveSmallIntegerField(default=0)
    next_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When the clock next brings it round."
    )

    class Meta(TableLine.Meta):
        default_related_name = "moments"
        constraints = [models.UniqueConstraint(fields=["campaign", "slug"], name="moment_slug")]

    @property
    def rule(self) -> rules.MomentRule:
        return rules.MomentRule(**self._as_fields_of(rules.MomentRule))

    @property
    def siblings(self) -> models.QuerySet["Moment"]:
        return self.campaign.moments.all()


class OwnAmount(Record):
    """What a currency's moments use for one holder, such as a character's refresh."""

    currency = models.ForeignKey(Currency, models.PROTECT)
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True)
    character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True)
    amount = models.PositiveIntegerField(null=True, blank=True, help_text="Blank for the usual.")

    class Meta:
        default_related_name = "own_amounts"
        constraints = [
            models.UniqueConstraint(fields=["currency", holder], name=f"own_amount_of_{holder}")
            for holder in ("player", "character")
        ]

    def __str__(self) -> str:
        return f"{self.character or self.player}'s own amount of {self.currency}"
