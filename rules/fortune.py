"""Story Fortune: a player's lasting points, limited in each use by their pyramid Score."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from rules import names, pyramid
from rules.currency import Effect
from rules.errors import Question, Refusal, check_range
from rules.rulings import Rulings
from rules.systems import System
from rules.words import counted


class StorySize(IntEnum):
    """The Fortune that a story pays everyone who took part."""

    SLIGHT = 1
    USUAL = 2
    EPIC = 3

    @property
    def label(self) -> str:
        return self.name.capitalize()


class Restores(StrEnum):
    """What a benefit changes in the books, beyond its price."""

    NOTHING = "nothing"
    CONFIDENCE = "confidence"
    FATIGUE = "fatigue"
    INJURY = "injury"


@dataclass(frozen=True)
class Benefit:
    slug: str
    name: str
    restores: Restores = Restores.NOTHING


BENEFITS: dict[str, tuple[Benefit, ...]] = {
    "trivial-providence": (
        Benefit("clue", "Spot a missed clue"),
        Benefit("good-lead", "A good lead from the Storyguide"),
    ),
    "minor-providence": (
        Benefit("vis", "A pawn of vis"),
        Benefit("confidence", "A Confidence point back", Restores.CONFIDENCE),
        Benefit("fatigue", "A Fatigue level back", Restores.FATIGUE),
        Benefit("injury", "An injury one level lighter", Restores.INJURY),
    ),
    "major-providence": (
        Benefit("decisive-lead", "A decisive lead from the Storyguide"),
        Benefit("catastrophe", "Make a catastrophe less severe"),
        Benefit("survive", "Survive certain death"),
    ),
}


def benefits(option: str, systems: Collection[str]) -> list[Benefit]:
    """Those listed for the option of that slug, while these systems are on."""
    kept_by_confidence = (Restores.CONFIDENCE, Restores.FATIGUE)
    return [
        benefit
        for benefit in BENEFITS.get(option, ())
        if System.CONFIDENCE in systems or benefit.restores not in kept_by_confidence
    ]


class OverScore(Refusal):
    code = "over_score"

    def __init__(self, *, points: int, score: int) -> None:
        self.needed = points_for(points)
        super().__init__(
            f"Spending {points:,} at once needs Score {points:,}, and the Score is {score:,}. "
            f"That takes {counted(self.needed, 'point')} held."
        )


class LargeAward(Question):
    code = "large_award"
    answer = "Award it anyway"

    def __init__(self, name: str, points: int) -> None:
        super().__init__(f"{name} would get {points:,}. Even an epic pays only {StorySize.EPIC}.")


class AlreadyEased(Refusal):
    code = "already_eased"

    def __init__(self, injury: str) -> None:
        super().__init__(f"“{injury}” has been eased already. Fortune eases an injury only once.")


class NoJointBenefits(Refusal):
    code = "no_joint_benefits"

    def __init__(self) -> None:
        super().__init__("In this campaign one player pays the whole of a benefit.")


def score(points: int) -> int:
    return pyramid.height(points)


def points_for(score: int) -> int:
    """The points that a player must hold to have this Score."""
    return pyramid.points_for(score)


def to_next_score(points: int) -> int:
    return points_for(score(points) + 1) - points


def check_spend(held: int, points: int) -> None:
    if points > (limit := score(held)):
        raise OverScore(points=points, score=limit)


def score_applies(effect: Effect, rulings: Rulings) -> bool:
    return not (effect == Effect.PROVIDENCE and rulings.providence_exempt)


def check_award(name: str, points: int) -> None:
    if points > StorySize.EPIC:
        raise LargeAward(name, points)


def check_pledge(points: int, *, price: int, pledged: int, rulings: Rulings) -> None:
    """One player's part of a benefit, toward which others have already `pledged`."""
    check_range("A pledge", points, 1, price - pledged)
    if points != price and not rulings.joint_benefits:
        raise NoJointBenefits


def check_easing(injury: str, eased: Iterable[str]) -> None:
    if names.namesake(injury, eased):
        raise AlreadyEased(injury.strip())
