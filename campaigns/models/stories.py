from django.db import models
from django.utils import timezone

from campaigns.models.base import Record
from campaigns.models.characters import Character
from campaigns.models.people import Player
from rules.currency import MAX_NAME


class Story(Record):
    title = models.CharField(max_length=MAX_NAME)
    guide = models.ForeignKey(Player, models.PROTECT, related_name="stories_guided")
    guide_is_appointed = models.BooleanField(
        default=False, help_text="By a GM. Otherwise a GM approves the story's awards."
    )
    thread = models.URLField(max_length=500, blank=True)
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-opened_at"]
        default_related_name = "stories"
        verbose_name_plural = "stories"

    def __str__(self) -> str:
        return self.title

    def is_run_by(self, player: Player) -> bool:
        return player.is_gm or player.pk == self.guide_id


class Chapter(Record):
    story = models.ForeignKey(Story, models.PROTECT)
    number = models.PositiveIntegerField()
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        default_related_name = "chapters"
        constraints = [
            models.UniqueConstraint(fields=["story", "number"], name="one_chapter_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.story}, chapter {self.number}"


class Part(Record):
    """A character's part in a story. It holds their Confidence and Fatigue there."""

    story = models.ForeignKey(Story, models.PROTECT)
    character = models.ForeignKey(Character, models.PROTECT)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_related_name = "parts"
        constraints = [models.UniqueConstraint(fields=["story", "character"], name="one_part_each")]

    def __str__(self) -> str:
        return f"{self.character} in {self.story}"
