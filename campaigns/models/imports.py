from uuid import uuid4

from django.db import models
from django.utils import timezone

from campaigns.models.people import Player
from rules.names import MAX_NAME


class Upload(models.Model):
    """A file that waits while its GM looks at the preview. It is no part of the campaign."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=MAX_NAME)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name
