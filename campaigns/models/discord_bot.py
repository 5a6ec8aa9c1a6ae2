"""Who and where the Discord bot serves. These are ways in, so no archive holds them."""

from uuid import uuid4

from django.db import models
from django.db.models import F
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.people import Person, Player

# Discord's ids are 64-bit numbers with no sign, which a database's integers cannot all hold.
MAX_ID = 20
MAX_DISCORD_NAME = 100


class DiscordChannel(models.Model):
    """A channel whose commands are about one campaign."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="discord_channels")
    discord_id = models.CharField(max_length=MAX_ID, unique=True)
    name = models.CharField(max_length=MAX_DISCORD_NAME)
    tied_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["tied_at"]

    def __str__(self) -> str:
        return f"#{self.name}"


class DiscordAccountQuerySet(models.QuerySet["DiscordAccount"]):
    def live(self) -> "DiscordAccountQuerySet":
        """A tie works only while its maker still holds the seat."""
        return self.filter(player__person=F("person"), player__retired_at=None)


class DiscordAccount(models.Model):
    """A Discord user who acts as one seat."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    discord_id = models.CharField(max_length=MAX_ID, db_index=True)
    name = models.CharField(max_length=MAX_DISCORD_NAME)
    tied_at = models.DateTimeField(default=timezone.now)

    objects = DiscordAccountQuerySet.as_manager()

    class Meta:
        ordering = ["tied_at"]

    def __str__(self) -> str:
        return f"@{self.name}"


class DiscordCode(models.Model):
    """A one-time code that makes a tie. Only its digest is stored."""

    class Kind(models.TextChoices):
        ACCOUNT = "account"
        CHANNEL = "channel"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind)
    player = models.ForeignKey(Player, models.CASCADE, related_name="discord_codes")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField()
    used_with = models.CharField(max_length=MAX_ID, blank=True, editable=False)

    class Meta:
        ordering = ["expires_at"]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} code for {self.player}"


class DiscordPrompt(models.Model):
    """A command that waits for its own author to press a button, as a price does.

    A button holds only 100 characters, and has to outlast a restart, so the rest is kept here.
    """

    key = models.CharField(max_length=MAX_ID, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    content = models.JSONField()
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["expires_at"]

    def __str__(self) -> str:
        return f"A prompt for {self.player}"
