from enum import StrEnum
from uuid import uuid4

from django.db import models


class Record(models.Model):
    """Anything that belongs to one campaign. Its id appears in URLs, so it cannot be guessed."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT)

    class Meta:
        abstract = True


def choices(words: type[StrEnum]) -> list[tuple[str, str]]:
    return [(word.value, word.value.replace("-", " ").capitalize()) for word in words]
