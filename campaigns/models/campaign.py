import json
from datetime import date, datetime
from functools import lru_cache
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from rules.names import MAX_NAME
from rules.rulings import Rulings


@lru_cache(maxsize=100)
def _rulings(chosen: str) -> Rulings:
    """Reading them checks every one, and most tables choose alike."""
    return Rulings.from_mapping(json.loads(chosen))


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    time_zone = models.CharField(max_length=64, default="UTC")
    systems = models.JSONField(default=list)
    chosen_rulings = models.JSONField(default=dict, blank=True)
    display_token = models.CharField(max_length=64, blank=True, db_index=True, editable=False)
    left_off_display = models.JSONField(default=list, blank=True, editable=False)
    revision = models.BigIntegerField(default=0, editable=False, help_text="Rises at each write.")
    last_event = models.BigIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def rulings(self) -> Rulings:
        return _rulings(json.dumps(self.chosen_rulings))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def uses(self, *systems: str) -> bool:
        """Whether any of them is switched on."""
        return any(system in self.systems for system in systems)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()
