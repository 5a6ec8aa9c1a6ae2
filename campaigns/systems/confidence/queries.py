from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from django.db.models import QuerySet

from campaigns.models import Account, Part, Player, Story
from campaigns.systems.stories.queries.parts import own_stories, parts_of, with_balances
from rules import confidence


@dataclass(frozen=True)
class Standing:
    """The ledger counts the Confidence spent, so a change of Score never has to rewrite it."""

    part: Part
    spent: int
    fatigue: int

    @classmethod
    def of(cls, part: Any) -> Self:
        """For a part that was read `with_balances`."""
        return cls(part, part.spent, part.fatigue)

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


@dataclass(frozen=True)
class Involvement:
    story: Story
    standings: list[Standing]


def standings(parts: QuerySet[Part]) -> list[Standing]:
    return [Standing.of(part) for part in with_balances(parts)]


def standings_of(player: Player) -> list[Standing]:
    """In the stories that are running."""
    return [Standing.of(part) for part in parts_of(player)]


def involvements(player: Player) -> list[Involvement]:
    """The player's own stories, with their characters' standing in each."""
    return [
        Involvement(each.story, [Standing.of(part) for part in each.parts])
        for each in own_stories(player)
    ]


def reading(part: Part, balance: Callable[[str], int]) -> dict[str, str]:
    """The table counts the Confidence that is left, where the account counts what is spent."""
    return {"Confidence": str(Standing(part, balance(Account.Kind.CONFIDENCE), 0).held)}
