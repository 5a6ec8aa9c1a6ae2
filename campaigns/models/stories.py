"""Stories and their casts. Undoing a beginning leaves a row that ended the moment it began."""

from enum import StrEnum

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from campaigns.models.base import Record
from campaigns.models.characters import Character
from campaigns.models.people import Player
from rules.names import MAX_NAME

MAX_THREAD = 500


class Ending(StrEnum):
    """What closes with a chapter."""

    CHAPTER = "chapter"
    STORY = "story"


class StoryQuerySet(models.QuerySet["Story"]):
    def running(self) -> "StoryQuerySet":
        return self.filter(closed_at=None)

    def ended(self) -> "StoryQuerySet":
        return self.filter(closed_at__gt=F("opened_at"))


class Story(Record):
    title = models.CharField(max_length=MAX_NAME)
    guide = models.ForeignKey(Player, models.PROTECT, related_name="stories_guided")
    guide_is_appointed = models.BooleanField(
        default=False, help_text="By a GM. Otherwise a GM approves the story's awards."
    )
    thread = models.URLField(max_length=MAX_THREAD, blank=True)
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = StoryQuerySet.as_manager()

    class Meta:
        ordering = ["-opened_at"]
        default_related_name = "stories"
        verbose_name_plural = "stories"

    def __str__(self) -> str:
        return self.title

    def is_run_by(self, player: Player) -> bool:
        return player.is_gm or player.pk == self.guide_id


class ChapterQuerySet(models.QuerySet["Chapter"]):
    def told(self) -> "ChapterQuerySet":
        return self.exclude(closed_at=F("opened_at"))


class Chapter(Record):
    story = models.ForeignKey(Story, models.PROTECT)
    number = models.PositiveIntegerField()
    guide = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, help_text="Its guide when it closed."
    )
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    objects = ChapterQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        default_related_name = "chapters"
        constraints = [
            models.UniqueConstraint(fields=["story", "number"], name="one_chapter_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.story}, chapter {self.number}"


class PartQuerySet(models.QuerySet["Part"]):
    def in_cast(self) -> "PartQuerySet":
        """The dead leave a story that is running, and stay in one that has ended."""
        can_act = Q(character__in=Character.objects.in_play()) | Q(story__closed_at__isnull=False)
        return self.filter(
            can_act, left_at=None, character__retired_at=None, character__player__retired_at=None
        )

    def running(self) -> "PartQuerySet":
        return self.in_cast().filter(story__closed_at=None)


class Part(Record):
    """A character's part in a story. It holds their Confidence and Fatigue there."""

    story = models.ForeignKey(Story, models.PROTECT)
    character = models.ForeignKey(Character, models.PROTECT)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)

    objects = PartQuerySet.as_manager()

    class Meta:
        default_related_name = "parts"
        constraints = [models.UniqueConstraint(fields=["story", "character"], name="one_part_each")]

    def __str__(self) -> str:
        return f"{self.character} in {self.story}"


# Whom a spend helps: a character, within a story where the currency belongs to stories.
Beneficiary = Part | Character


def character_of(beneficiary: Beneficiary) -> Character:
    return beneficiary.character if isinstance(beneficiary, Part) else beneficiary
