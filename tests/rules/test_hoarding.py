from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import hoarding
from rules.hoarding import Clock, Stage
from rules.rulings import Rulings

PROMPTING = Rulings(gm_prompts=True)


def at(minute):
    return None if minute is None else datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)


def test_combat_prompts_start_afresh_after_the_13th_roll():
    rolls = [roll for roll in range(28) if hoarding.prompts_in_combat(roll, PROMPTING)]
    assert rolls == [4, 8, 12, 13, 17, 21, 25, 26]


def test_every_seventh_roll_prompts_outside_combat():
    assert [n for n in range(22) if hoarding.prompts_outside_combat(n, PROMPTING)] == [7, 14, 21]


def test_nothing_prompts_until_the_gm_opts_in():
    assert not hoarding.prompts_in_combat(4, Rulings())
    assert not hoarding.prompts_outside_combat(7, Rulings())


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-20, 120), st.none() | st.integers(0, 50)), max_size=5))
def test_the_clock_counts_exactly_the_minutes_outside_every_stop(stops):
    spans = [(start, None if length is None else start + length) for start, length in stops]
    running = sum(
        not any(start <= minute and (end is None or minute < end) for start, end in spans)
        for minute in range(100)
    )
    run = hoarding.running_time(at(0), at(100), [(at(start), at(end)) for start, end in spans])
    assert run == timedelta(minutes=running)


@pytest.mark.parametrize(
    "expected",
    [
        Clock(Stage.COUNTING, 41, due_in=19, percent=68),
        Clock(Stage.DUE, 60, due_in=0, percent=100),
        Clock(Stage.DUE, 74, due_in=0, percent=100),
        Clock(Stage.OVERDUE, 75, due_in=0, percent=100),
    ],
)
def test_fortune_is_due_at_the_hour_and_overdue_15_minutes_later(expected):
    assert hoarding.clock(timedelta(minutes=expected.minutes), Rulings()) == expected


def test_the_clock_can_be_off():
    assert hoarding.clock(timedelta(hours=5), Rulings(hoarding_minutes=0)).stage == Stage.OFF


def test_two_rolls_may_pass_and_the_third_must_spend():
    hoarding.check_pass(1)
    with pytest.raises(hoarding.MustSpend):
        hoarding.check_pass(2)
