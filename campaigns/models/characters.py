from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from campaigns.models.base import Record
from campaigns.models.people import Player
from rules.names import MAX_NAME


class CharacterQuerySet(models.QuerySet["Character"]):
    def in_play(self) -> "CharacterQuerySet":
        """Neither retired nor dead. Death is an account that holds 1 until a resurrection."""
        dead = self.model._default_manager.filter(accounts__kind="deaths", accounts__balance=1)
        return self.filter(~models.Exists(dead.filter(pk=models.OuterRef("pk"))), retired_at=None)


class Character(Record):
    player = models.ForeignKey(Player, models.PROTECT)
    name = models.CharField(max_length=MAX_NAME)
    confidence_score = models.PositiveSmallIntegerField(default=0)
    starting_level = models.PositiveSmallIntegerField(
        default=1, help_text="A Special Character's, which its EXP has yet to reach."
    )
    created_at = models.DateTimeField(default=timezone.now)
    chosen_at = models.DateTimeField(null=True, blank=True, help_text="As the one to play.")
    retired_at = models.DateTimeField(null=True, blank=True)

    objects = CharacterQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        default_related_name = "characters"

    def __str__(self) -> str:
        return self.name


class Trait(Record):
    """A line of a character sheet. It stores its starting value; the ledger holds the rest."""

    class Kind(models.TextChoices):
        STAT = "stat"
        SKILL = "skill"
        SAVE = "save"
        AC = "ac", "Natural AC"
        INITIATIVE = "initiative"
        WEAPON = "weapon"
        ITEM = "item"
        GIFT = "gift"

    EARN_CHECKS = (Kind.SKILL, Kind.STAT, Kind.WEAPON, Kind.INITIATIVE)
    POSSESSIONS = (Kind.ITEM, Kind.GIFT)

    character = models.ForeignKey(Character, models.PROTECT)
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=MAX_NAME)
    start = models.IntegerField(default=0, help_text="For a weapon, its bonus to hit.")
    damage_bonus = models.IntegerField(default=0)
    damage_dice = models.CharField(max_length=20, blank=True)
    threat = models.PositiveSmallIntegerField(default=19)
    multiplier = models.PositiveSmallIntegerField(default=2)
    created_at = models.DateTimeField(default=timezone.now)
    retired_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_related_name = "traits"
        constraints = [
            models.UniqueConstraint("character", "kind", Lower("name"), name="one_trait_of_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_weapon(self) -> bool:
        return self.kind == self.Kind.WEAPON

    @property
    def is_possession(self) -> bool:
        return self.kind in self.POSSESSIONS

    @property
    def earns_checks(self) -> bool:
        return self.kind in self.EARN_CHECKS

    @property
    def is_a_bonus(self) -> bool:
        """Written with a sign."""
        return self.kind not in (self.Kind.STAT, self.Kind.SKILL, *self.POSSESSIONS)


Holder = Player | Character


def player_of(holder: Holder) -> Player:
    return holder.player if isinstance(holder, Character) else holder
