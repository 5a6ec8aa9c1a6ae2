"""History in blocks of consecutive events, for what has to read all of it.

Reading 100,000 events takes longer than a page may. But history is never edited, so what was
worked out from a full block can be kept in memory, and only the newest events read again.
Keep nothing that can change, such as a name, a note or a session's date.
"""

from typing import NamedTuple
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.expressions import CombinedExpression

from campaigns.models import Campaign, Event

SIZE = 1000
MOST_KEPT = 512


class Block(NamedTuple):
    campaign: UUID
    first: int
    last: int
    # Tells a full block from the one of the same numbers before a backup was restored.
    last_id: UUID | None = None

    @property
    def numbers(self) -> tuple[int, int]:
        return self.first, self.last

    @property
    def events(self) -> QuerySet[Event]:
        return Event.objects.filter(campaign=self.campaign, number__range=self.numbers)

    @property
    def places(self) -> range:
        """The values of `place` among its events."""
        return range((self.first - 1) // SIZE, (self.last - 1) // SIZE + 1)


def of(campaign: Campaign) -> tuple[list[Block], Block]:
    """The full blocks, and the one that is still growing."""
    ends = Event.objects.filter(
        campaign=campaign, number__in=range(SIZE, campaign.last_event + 1, SIZE)
    )
    full, first = [], 1
    for last, pk in ends.order_by("number").values_list("number", "pk"):
        full.append(Block(campaign.pk, first, last, pk))
        first = last + 1
    return full, Block(campaign.pk, first, campaign.last_event)


def place(number: str) -> CombinedExpression:
    """Which block an event is in, given the path to its number."""
    return (F(number) - 1) / SIZE
