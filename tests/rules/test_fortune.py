import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import fortune, house_rules
from rules.currency import Effect
from rules.errors import OutOfRange
from rules.rulings import Rulings


@pytest.mark.parametrize(
    ("points", "score"),
    [(-4, 0), (0, 0), (1, 1), (2, 1), (6, 3), (17, 5), (20, 5), (21, 6), (54, 9), (55, 10)],
)
def test_the_score_is_the_pyramid_value_of_the_points_held(points, score):
    assert fortune.score(points) == score


@settings(derandomize=True, deadline=None)
@given(st.integers(min_value=0, max_value=10**30))
def test_the_score_is_the_largest_n_whose_pyramid_fits(points):
    n = fortune.score(points)
    assert n * (n + 1) // 2 <= points < (n + 1) * (n + 2) // 2


def test_17_points_are_4_short_of_the_next_score():
    assert fortune.to_next_score(17) == 4


def test_with_17_spending_6_is_refused_and_spending_5_leaves_score_4():
    with pytest.raises(fortune.OverScore, match="takes 21 points"):
        fortune.check_spend(17, 6)
    fortune.check_spend(17, 5)
    assert fortune.score(12) == 4


def test_with_9_a_minor_is_refused():
    with pytest.raises(fortune.OverScore, match="the Score is 3") as refusal:
        fortune.check_spend(9, 4)
    assert refusal.value.needed == 10


def test_a_pledge_of_5_stands_at_15_points_and_falls_at_14():
    fortune.check_pledge(5, price=10, pledged=5, rulings=Rulings())
    fortune.check_spend(15, 5)
    with pytest.raises(fortune.OverScore):
        fortune.check_spend(14, 5)


def test_pledges_cannot_exceed_the_price():
    with pytest.raises(OutOfRange, match="1 to 4"):
        fortune.check_pledge(5, price=10, pledged=6, rulings=Rulings())


def test_without_joint_benefits_only_the_whole_price_can_be_pledged():
    alone = Rulings(joint_benefits=False)
    fortune.check_pledge(4, price=4, pledged=0, rulings=alone)
    with pytest.raises(fortune.NoJointBenefits):
        fortune.check_pledge(2, price=4, pledged=0, rulings=alone)


def test_only_providence_can_be_exempt_from_the_score():
    exempt = Rulings(providence_exempt=True)
    assert fortune.score_applies(Effect.PROVIDENCE, Rulings())
    assert not fortune.score_applies(Effect.PROVIDENCE, exempt)
    assert fortune.score_applies(Effect.ROLL_BONUS, exempt)


def test_an_award_above_an_epic_asks_first():
    fortune.check_award("Mara", 3)
    with pytest.raises(fortune.LargeAward, match=r"Mara would get 4\. Even an epic pays only 3"):
        fortune.check_award("Mara", 4)


def test_an_injury_is_eased_once_however_it_is_typed():
    fortune.check_easing("Broken leg", ["Broken arm"])
    with pytest.raises(fortune.AlreadyEased):
        fortune.check_easing(" broken  ARM", ["Broken arm"])


def test_every_providence_has_listed_benefits():
    options = house_rules.standard().currencies[2].options
    assert set(fortune.BENEFITS) == {o.slug for o in options if o.effect == Effect.PROVIDENCE}
