from datetime import date

import pytest

from campaigns.views.charts import BOTTOM, TOP, step_chart


def chart(*balances):
    return step_chart([(date(2026, 1, day), each) for day, each in enumerate(balances, 1)])


@pytest.mark.parametrize(
    ("balances", "marks"),
    [((6, 27), [10, 20]), ((0,), [1]), ((-12, 8), [-10]), ((190_000,), [50_000, 100_000, 150_000])],
)
def test_grid_lines_fall_on_round_numbers(balances, marks):
    assert [mark for mark, _ in chart(*balances).marks] == marks


def test_the_line_starts_at_zero_and_steps_to_each_balance():
    assert chart(10).line == f"M0 {BOTTOM:.1f}H160.0V{TOP:.1f}H320"
