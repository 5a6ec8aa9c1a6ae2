import pytest

from campaigns.actions import sessions
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import SwitchedOff
from campaigns.systems.combat.actions import encounters
from campaigns.systems.pool.actions import hoarding
from campaigns.systems.pool.queries.hoarding import npc_count
from rules.errors import NotAllowed
from rules.hoarding import MustSpend, Stage
from rules.systems import System
from tests.systems.pool.night import Night
from tests.table import by


@pytest.fixture
def night(table):
    table.rule(gm_prompts=True)
    return Night(table, 2, 4)


def prompts(night, rolls):
    """The numbers of those of the next NPC rolls that prompt the GM."""
    found = []
    for _ in range(rolls):
        hoarding.count_npc_roll(by(night.table.gm))
        if (count := npc_count(night.session)).prompts_gm:
            found.append(count.rolls)
    return found


def test_fortune_falls_due_at_the_hour_and_the_gm_is_prompted_fifteen_minutes_on(night):
    seen = []
    for minutes in (59, 1, 14, 1):
        night.wait(minutes=minutes)
        seen.append((night.hour.clock.due_in, night.hour.is_due, night.hour.prompts_gm))
    assert seen == [(1, False, False), (0, True, False), (0, True, False), (0, True, True)]
    assert night.tokens == (2, 2)


def test_a_fortune_spend_restarts_the_hour_and_its_undo_puts_it_back(table, night):
    night.wait(minutes=50)
    spend = night.spend(table.mara, "lucky-event")
    night.wait(minutes=5)
    night.spend(table.gm, "unlucky-event")
    assert night.hour.clock.minutes == 5
    table.undo(spend)
    assert night.hour.clock.minutes == 55


def test_the_clock_waits_while_there_is_no_fortune(table):
    night = Night(table, 3, 4)
    night.wait(minutes=90)
    assert night.hour.clock.minutes == 0
    night.spend(table.gm, "unlucky-event")
    night.wait(minutes=10)
    assert night.hour.clock.minutes == 10
    night.spend(table.mara, "lucky-event")
    night.wait(minutes=90)
    assert not night.hour.is_due


def test_a_break_stops_the_clock(table, night):
    night.wait(minutes=20)
    began = hoarding.start_break(night.by(table.gm)).events[0]
    night.wait(minutes=45)
    assert (night.hour.is_on_break, night.hour.clock.minutes) == (True, 20)
    with pytest.raises(AlreadyDone):
        hoarding.start_break(night.by(table.gm))
    hoarding.end_break(night.by(table.gm))
    night.wait(minutes=5)
    assert (night.hour.is_on_break, night.hour.clock.minutes) == (False, 25)
    with pytest.raises(AlreadyDone):
        hoarding.end_break(night.by(table.gm))
    table.undo(began, "rests_on")
    assert night.hour.clock.minutes == 70


def test_the_time_that_a_session_was_closed_does_not_count(table, night):
    night.wait(minutes=10)
    sessions.close_session(night.by(table.gm), night.session)
    night.wait(days=1)
    sessions.reopen_session(night.by(table.gm), night.session)
    assert night.hour.clock.minutes == 10


def test_two_may_pass_and_the_third_must_spend(table, night):
    with pytest.raises(hoarding.NotDue):
        hoarding.pass_roll(night.by(table.mara))
    night.wait(minutes=60)
    hoarding.pass_roll(night.by(table.mara))
    second = hoarding.pass_roll(night.by(table.gm)).events[0]
    with pytest.raises(MustSpend):
        hoarding.pass_roll(night.by(table.jun))
    table.undo(second)
    assert night.hour.rolls_left == 2

    night.spend(table.jun, "lucky-event")
    night.wait(minutes=60)
    assert night.hour.rolls_left == 3


def test_the_gms_prompt_ends_with_a_calamity_spent_after_it(table):
    night = Night(table, 1, 4, 4)
    night.wait(minutes=70)
    night.spend(table.gm, "unlucky-event")
    night.wait(minutes=5)
    assert night.hour.prompts_gm
    night.spend(table.gm, "unlucky-event")
    assert (night.hour.prompts_gm, night.hour.is_due) == (False, True)


def test_a_gm_with_no_calamity_is_not_prompted(table):
    night = Night(table, 1, 2)
    night.wait(minutes=80)
    assert (night.hour.clock.stage, night.hour.prompts_gm) == (Stage.OVERDUE, False)


@pytest.mark.parametrize(("minutes", "is_due"), [(0, False), (30, True)])
def test_the_hour_may_be_shortened_or_switched_off(table, night, minutes, is_due):
    table.rule(hoarding_minutes=minutes)
    night.wait(minutes=30)
    assert night.hour.is_due == is_due


def test_the_worked_example_of_combat_prompts(table, night):
    encounters.start_combat(by(table.gm))
    assert prompts(night, 26) == [4, 8, 12, 13, 17, 21, 25, 26]
    assert night.tokens == (2, 2)


def test_each_combat_counts_afresh_while_the_count_outside_carries_on(table, night):
    assert prompts(night, 5) == []
    for _ in range(2):
        encounters.start_combat(by(table.gm))
        assert prompts(night, 5) == [4]
        encounters.end_combat(by(table.gm))
    assert prompts(night, 9) == [7, 14]


def test_prompts_are_off_until_the_gm_opts_in(table):
    assert prompts(Night(table, 2, 4), 7) == []


def test_a_prompt_is_answered_by_calamity_and_a_stray_tap_is_undone(table, night):
    assert prompts(night, 7) == [7]
    table.undo(hoarding.count_npc_roll(by(table.gm)).events[0])
    assert npc_count(night.session).prompts_gm
    night.spend(table.gm, "unlucky-event")
    count = npc_count(night.session)
    assert (count.rolls, count.prompts_gm) == (7, False)


def test_a_combat_starts_and_ends_once(table, night):
    with pytest.raises(AlreadyDone):
        encounters.end_combat(by(table.gm))
    encounters.start_combat(by(table.gm))
    with pytest.raises(AlreadyDone):
        encounters.start_combat(by(table.gm))
    table.undo(encounters.end_combat(by(table.gm)).events[0])
    assert npc_count(night.session).in_combat


def test_a_combat_needs_the_pool_or_the_combat_rules(table, night):
    table.use(System.POOL)
    encounters.start_combat(by(table.gm))
    table.use(System.CHECKS)
    with pytest.raises(SwitchedOff):
        encounters.end_combat(by(table.gm))


@pytest.mark.parametrize(
    "verb", [hoarding.start_break, hoarding.count_npc_roll, encounters.start_combat]
)
def test_a_player_cannot_run_the_clock_or_the_counter(table, night, verb):
    with pytest.raises(NotAllowed):
        verb(by(table.mara))
