"""What has been written since a page was drawn."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign, Event
from campaigns.models.prepared import prepared

MOST_EVENTS = 12


@dataclass(frozen=True)
class Bookmark:
    """How far a campaign had come. As text: `412.3180`."""

    revision: int
    event: int

    def __str__(self) -> str:
        return f"{self.revision}.{self.event}"

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return cls(campaign.revision, campaign.last_event)

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,18})", text)
        return cls(int(found[1]), int(found[2])) if found else None


class Happening(NamedTuple):
    number: int
    batch: UUID
    verb: str
    made: UUID | None
    player: UUID | None
    effect: str | None


def since(campaign: Campaign, bookmark: Bookmark) -> list[Happening] | None:
    """Every event after the bookmark, or None if there are many or some write left no event."""
    now = Bookmark.of(campaign)
    latest = map(Happening._make, _latest(campaign))
    news = [each for each in latest if bookmark.event < each.number <= now.event]
    writes = {each.batch for each in news}
    reached = Bookmark(bookmark.revision + len(writes), bookmark.event + len(news))
    return news if reached == now else None


@prepared
def _latest(campaign: Campaign) -> QuerySet[Event, tuple[Any, ...]]:
    return campaign.events.order_by("-number").values_list(
        "number", "batch", "batch__action", "batch__outcome", "player", "option__effect"
    )[:MOST_EVENTS]
