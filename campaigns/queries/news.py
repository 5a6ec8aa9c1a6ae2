"""What has been written since a page was drawn."""

import re
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet

from campaigns.models import Campaign, Event, Player
from campaigns.models.prepared import prepared

MOST_EVENTS = 12


class Bookmark(NamedTuple):
    """How far a campaign had come when one seat's page was drawn."""

    revision: int
    event: int
    seat: str

    def __str__(self) -> str:
        return ".".join(map(str, self))

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.campaign.revision, player.campaign.last_event, player.pk.hex)

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,18})\.(\w+)", text)
        return cls(int(found[1]), int(found[2]), found[3]) if found else None


class Happening(NamedTuple):
    number: int
    batch: UUID
    verb: str
    made: UUID | None
    player: UUID | None
    effect: str | None
    action: str = ""
    edits_a_row: bool = False
    moves_others_points: bool | None = False
    is_limited: bool | None = None


def since(bookmark: Bookmark, player: Player) -> list[Happening] | None:
    """Every later event. None if there are many, a write left none, or it is another's bookmark."""
    now = Bookmark.of(player)
    latest = map(Happening._make, _latest(player.campaign))
    news = [each for each in latest if bookmark.event < each.number <= now.event]
    # Each write raises the revision by one, and each event takes the next number.
    writes = {each.batch for each in news}
    reached = Bookmark(bookmark.revision + len(writes), bookmark.event + len(news), bookmark.seat)
    return news if reached == now else None


@prepared
def _latest(campaign: Campaign) -> QuerySet[Event, tuple[Any, ...]]:
    return campaign.events.order_by("-number").values_list(
        "number",
        "batch",
        "batch__action",
        "batch__outcome",
        "player",
        "option__effect",
        "action",
        *(
            ExpressionWrapper(each, BooleanField())
            for each in (
                Q(details__has_key="changes"),
                Q(sharedholder__isnull=False) | Q(option__payouts__0__isnull=False),
                Q(option__limit__gt=0) | Q(reason__limit__gt=0),
            )
        ),
    )[:MOST_EVENTS]
