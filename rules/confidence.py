"""Confidence: full at the start of a story, spent on rolls, and restored by rest."""

from dataclasses import dataclass
from enum import StrEnum

from rules.currency import check_affordable
from rules.errors import OutOfRange, Refusal, check_range
from rules.rulings import Rulings

BONUS_PER_POINT = 3
USUAL_SCORE = 1
MAX_SCORE = 20
MAX_FATIGUE = 20


class Rest(StrEnum):
    NIGHT = "night"
    NIGHT_FOR_CONFIDENCE = "night-for-confidence"
    DAY_AND_NIGHT = "day-and-night"

    @property
    def label(self) -> str:
        return {
            Rest.NIGHT: "A night",
            Rest.NIGHT_FOR_CONFIDENCE: "A night, for Confidence",
            Rest.DAY_AND_NIGHT: "A day and night",
        }[self]


@dataclass(frozen=True)
class Recovery:
    """Confidence points gained and Long-Term Fatigue levels shed."""

    confidence: int
    fatigue: int


class NoConfidence(Refusal):
    code = "no_confidence"

    def __init__(self) -> None:
        super().__init__("A character with no Confidence Score has no Confidence.")


class OverConfidenceScore(Refusal):
    code = "over_confidence_score"

    def __init__(self, score: int) -> None:
        super().__init__(f"With Confidence Score {score}, one roll can take at most {score}.")


class FullConfidence(Refusal):
    code = "full_confidence"

    def __init__(self) -> None:
        super().__init__("Confidence is already full.")


class NotFatigued(Refusal):
    code = "not_fatigued"

    def __init__(self) -> None:
        super().__init__("There is no Long-Term Fatigue to recover.")


class FatigueFirst(Refusal):
    code = "fatigue_first"

    def __init__(self) -> None:
        super().__init__("While any Fatigue remains, a night's rest restores Fatigue.")


def allotment(score: int) -> int:
    """A Score of 0 is no Confidence Score at all, and brings no points."""
    return 1 + 2 * score if score > 0 else 0


def bonus(points: int) -> int:
    return BONUS_PER_POINT * points


def check_score(score: int) -> None:
    check_range("The Confidence Score", score, 0, MAX_SCORE)


def check_spend(*, score: int, held: int, points: int) -> None:
    if score < 1:
        raise NoConfidence
    if points < 1:
        raise OutOfRange("The points spent", 1, score)
    if points > score:
        raise OverConfidenceScore(score)
    check_affordable("Confidence", held=held, cost=points)


def check_regain(*, score: int, held: int) -> None:
    if score < 1:
        raise NoConfidence
    if held >= allotment(score):
        raise FullConfidence


def check_fatigued(fatigue: int) -> None:
    if fatigue < 1:
        raise NotFatigued


def rests(rulings: Rulings) -> tuple[Rest, ...]:
    return tuple(Rest) if rulings.player_chooses_rest else (Rest.NIGHT, Rest.DAY_AND_NIGHT)


def recovery(rest: Rest, *, score: int, held: int, fatigue: int, rulings: Rulings) -> Recovery:
    shaken, tired = int(held < allotment(score)), int(fatigue > 0)
    if rest == Rest.DAY_AND_NIGHT:
        return Recovery(confidence=shaken, fatigue=tired)
    if tired and rest not in rests(rulings):
        raise FatigueFirst
    if shaken and (not tired or rest == Rest.NIGHT_FOR_CONFIDENCE):
        return Recovery(confidence=1, fatigue=0)
    return Recovery(confidence=0, fatigue=tired)
