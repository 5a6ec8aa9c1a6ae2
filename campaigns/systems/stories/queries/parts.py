"""Who is in which story."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet, Sum

from campaigns.models import Account, Part, Player, Story
from campaigns.models.prepared import prepared


@dataclass(frozen=True)
class OwnStory:
    """A running story that a player guides or has characters in."""

    story: Story
    parts: list[Part]


def own_stories(player: Player) -> list[OwnStory]:
    own = parts_of(player)
    stories = dict.fromkeys([*(part.story for part in own), *_guided_by(player)])
    return [OwnStory(story, [part for part in own if part.story == story]) for story in stories]


@prepared
def parts_of(player: Player) -> QuerySet[Any]:
    return with_balances(Part.objects.running().filter(character__player=player))


def with_balances(parts: QuerySet[Part]) -> QuerySet[Any]:
    """With the two accounts that a part can have, so that its panels cost no query."""
    counted = parts.select_related("story", "character").annotate(
        spent=_balance(Account.Kind.CONFIDENCE), fatigue=_balance(Account.Kind.FATIGUE)
    )
    return counted.order_by("-story__opened_at", "character__name", "pk")


def _balance(kind: str) -> Sum:
    return Sum("accounts__balance", filter=Q(accounts__kind=kind), default=0)


@prepared
def _guided_by(player: Player) -> QuerySet[Story]:
    return player.stories_guided.running()
