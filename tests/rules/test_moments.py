from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from rules.moments import Does, Every, MomentRule, Step, Weekday, next_after

DUBLIN = ZoneInfo("Europe/Dublin")


@pytest.mark.parametrize(
    ("does", "from_1", "from_5", "from_debt"),
    [
        (Does.SET, 3, 3, 3),
        (Does.RAISE, 4, 8, 1),
        (Does.LOWER, 0, 2, -2),
        (Does.TOP_UP, 3, 5, 3),
        (Does.TRIM, 1, 3, -2),
    ],
)
def test_each_step_by_three(does, from_1, from_5, from_debt):
    step = Step(at="scene", does=does, amount=3)
    left = [held + step.shift(held=held, size=3) for held in (1, 5, -2)]
    assert left == [from_1, from_5, from_debt]


def test_an_amount_may_be_dice_for_each_player_or_a_holders_own():
    dice = Step(at="scene", does=Does.RAISE, amount="1d4+1", per_player=True)
    assert dice.shift_for(0, dice.size(roll=dice.roll(Random(), "3")), players=5) == 20
    refresh = Step(at="scene", does=Does.SET, amount=3, own=True)
    assert [refresh.size(own=own) for own in (None, 0, 4)] == [3, 0, 4]


def test_a_daily_moment_keeps_its_hour_across_daylight_saving():
    dawn = MomentRule(slug="dawn", name="Dawn", every=Every.DAY, hour=6)
    before = datetime(2026, 3, 28, 6, tzinfo=UTC)
    assert next_after(dawn, before, DUBLIN) == datetime(2026, 3, 29, 5, tzinfo=UTC)


def test_a_weekly_moment_waits_for_its_day():
    pay = MomentRule(slug="pay", name="Payday", every=Every.WEEK, weekday=Weekday.FRIDAY)
    friday = datetime(2026, 1, 2, tzinfo=UTC)
    assert next_after(pay, datetime(2025, 12, 29, tzinfo=UTC), DUBLIN) == friday
    assert next_after(pay, friday, DUBLIN) == datetime(2026, 1, 9, tzinfo=UTC)
