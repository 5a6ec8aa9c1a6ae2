"""Whoever can hold a currency."""

from django.db import models

from campaigns.models.base import Record
from campaigns.models.characters import Holder


class SharedHolder(Record):
    """The party, or whoever runs the night. A campaign has a row once a currency needs it."""

    class Kind(models.TextChoices):
        PARTY = "party", "The party"
        GM = "gm", "The GM"

    kind = models.CharField(max_length=8, choices=Kind)

    # So that it can be asked like any other holder.
    retired_at = None

    class Meta:
        default_related_name = "shared_holders"
        constraints = [models.UniqueConstraint(fields=["campaign", "kind"], name="one_of_a_kind")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.Kind(self.kind).label


# `Holder` is a player or a character: one who can be asked, retired or at the table.
AnyHolder = Holder | SharedHolder
