from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet, Sum

from campaigns.models import Account, Part, Player
from campaigns.models.prepared import prepared
from rules import confidence


@dataclass(frozen=True)
class Standing:
    """The ledger counts the Confidence spent, so a change of Score never has to rewrite it."""

    part: Part
    spent: int
    fatigue: int

    @property
    def score(self) -> int:
        return self.part.character.confidence_score

    @property
    def allotment(self) -> int:
        return confidence.allotment(self.score)

    @property
    def held(self) -> int:
        return max(0, self.allotment - self.spent)

    @property
    def needs_rest(self) -> bool:
        return self.held < self.allotment or self.fatigue > 0


def standings(parts: QuerySet[Part]) -> list[Standing]:
    return [Standing(part, part.spent, part.fatigue) for part in _counted(parts)]


def standings_of(player: Player) -> list[Standing]:
    """In the stories that are running."""
    return [Standing(part, part.spent, part.fatigue) for part in _played_by(player)]


@prepared
def _played_by(player: Player) -> QuerySet[Any]:
    return _counted(Part.objects.running().filter(character__player=player))


def _counted(parts: QuerySet[Part]) -> QuerySet[Any]:
    counted = parts.select_related("story", "character").annotate(
        spent=_balance(Account.Kind.CONFIDENCE), fatigue=_balance(Account.Kind.FATIGUE)
    )
    return counted.order_by("-story__opened_at", "character__name")


def _balance(kind: str) -> Sum:
    return Sum("accounts__balance", filter=Q(accounts__kind=kind), default=0)


def reading(part: Part, balance: Callable[[str], int]) -> dict[str, str]:
    """The table counts the Confidence that is left, where the account counts what is spent."""
    return {"Confidence": str(Standing(part, balance(Account.Kind.CONFIDENCE), 0).held)}
