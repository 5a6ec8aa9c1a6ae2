import pytest

from rules import confidence
from rules.confidence import Rest
from rules.errors import OutOfRange, Short
from rules.rulings import Rulings


def rested(rest, held, fatigue, **rulings):
    back = confidence.recovery(
        rest, score=2, held=held, fatigue=fatigue, rulings=Rulings(**rulings)
    )
    return held + back.confidence, fatigue - back.fatigue


def test_score_2_gives_5_points_and_at_most_plus_6_on_a_roll():
    assert confidence.allotment(2) == 5
    confidence.check_spend(score=2, held=5, points=2)
    assert confidence.bonus(2) == 6


def test_no_score_gives_no_points():
    assert confidence.allotment(0) == 0


@pytest.mark.parametrize(
    ("score", "held", "points", "refusal"),
    [
        (2, 5, 3, confidence.OverConfidenceScore),
        (2, 1, 2, Short),
        (2, 5, 0, OutOfRange),
        (0, 0, 1, confidence.NoConfidence),
    ],
)
def test_a_spend_is_refused_with_its_reason(score, held, points, refusal):
    with pytest.raises(refusal):
        confidence.check_spend(score=score, held=held, points=points)


def test_a_night_restores_fatigue_and_the_next_confidence():
    assert rested(Rest.NIGHT, 2, 1) == (2, 0)
    assert rested(Rest.NIGHT, 2, 0) == (3, 0)


def test_a_day_and_night_restores_one_of_each():
    assert rested(Rest.DAY_AND_NIGHT, 2, 1) == (3, 0)


@pytest.mark.parametrize("rest", Rest)
def test_no_rest_lifts_confidence_above_the_allotment(rest):
    assert rested(rest, 5, 0) == (5, 0)


def test_confidence_comes_ahead_of_fatigue_only_where_the_player_may_choose():
    assert rested(Rest.NIGHT_FOR_CONFIDENCE, 2, 1, player_chooses_rest=True) == (3, 1)
    with pytest.raises(confidence.FatigueFirst):
        rested(Rest.NIGHT_FOR_CONFIDENCE, 2, 1)


def test_only_what_was_lost_can_be_bought_back():
    confidence.check_regain(score=2, held=4)
    confidence.check_fatigued(1)
    with pytest.raises(confidence.FullConfidence):
        confidence.check_regain(score=2, held=5)
    with pytest.raises(confidence.NotFatigued):
        confidence.check_fatigued(0)
