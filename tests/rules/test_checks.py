import pytest

from rules import checks
from rules.errors import OutOfRange


def test_the_tenth_check_gives_a_rank_and_undoing_it_takes_the_rank_back():
    assert checks.progress(9) == (0, 9)
    assert checks.progress(10) == (1, 0)
    assert checks.ranks_gained(held=9, added=1) == 1
    assert checks.ranks_gained(held=10, added=-1) == -1


def test_23_checks_on_a_new_weapon_leave_two_choices_and_three_checks():
    assert checks.progress(23) == (2, 3)


def test_a_third_choice_says_how_many_checks_it_takes():
    checks.check_choice(23 - 10)
    with pytest.raises(checks.NoChoiceWaiting, match="next one: 7"):
        checks.check_choice(23 - 20)


@pytest.mark.parametrize("count", [-1, 0, 1000])
def test_a_batch_has_limits(count):
    with pytest.raises(OutOfRange, match="1 to 999"):
        checks.check_batch(count)
