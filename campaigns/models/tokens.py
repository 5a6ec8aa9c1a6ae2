from hashlib import sha256
from uuid import uuid4

from django.db import models
from django.db.models import F
from django.utils import timezone

from campaigns.models.people import Person, Player
from rules.names import MAX_NAME


class TokenQuerySet(models.QuerySet["Token"]):
    def live(self) -> "TokenQuerySet":
        """A token works only while its maker still holds the seat."""
        return self.filter(player__person=F("person"), player__retired_at=None)


class Token(models.Model):
    """A script's way in to one seat. Only a digest of its secret is stored."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.ForeignKey(Player, models.PROTECT)
    person = models.ForeignKey(Person, models.PROTECT)
    name = models.CharField(max_length=MAX_NAME)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    last_used = models.DateField(null=True, blank=True)

    objects = TokenQuerySet.as_manager()

    class Meta:
        ordering = ["created_at"]
        default_related_name = "tokens"
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def digest_of(secret: str) -> str:
        # The secret is long and random, so it needs no slow hash.
        return sha256(secret.encode(errors="replace")).hexdigest()
