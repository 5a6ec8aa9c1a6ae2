import pytest

from rules import experience


@pytest.mark.parametrize(("level", "needed"), [(1, 0), (2, 1000), (5, 10_000), (20, 190_000)])
def test_levels_need_what_the_table_says(level, needed):
    assert experience.for_level(level) == needed


def test_each_level_begins_exactly_at_its_threshold():
    for level in range(2, 200):
        needed = 500 * level * (level - 1)
        assert (experience.level(needed - 1), experience.level(needed)) == (level - 1, level)


def test_progress_is_measured_within_the_level():
    assert (experience.level(7450), experience.percent(7450)) == (4, 36)


def test_a_character_in_debt_is_level_1_with_no_progress():
    assert (experience.level(-500), experience.percent(-500)) == (1, 0)
