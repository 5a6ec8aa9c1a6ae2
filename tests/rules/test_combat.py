import pytest

from rules import combat
from rules.combat import Combatant
from rules.dice import Dice
from rules.errors import OutOfRange

BY_TENS = [
    ("Foot or toe", 2),
    ("Left leg", 3),
    ("Right leg", 3),
    ("Groin", 4),
    ("Hand or finger", 2),
    ("Left arm", 3),
    ("Right arm", 3),
    ("Lower chest", 3),
    ("Heart", 4),
    ("Head", 5),
]


def test_every_percentile_below_100_has_its_location_and_multiplier():
    results = [combat.critical(percentile) for percentile in range(1, 100)]
    expected = [row for row in BY_TENS for _ in range(10)][:99]
    assert [(hit.location, hit.multiplier) for hit in results] == expected
    assert not any(hit.fatal for hit in results)


def test_100_is_instant_death():
    assert (combat.critical(100).location, combat.critical(100).fatal) == ("Head", True)


@pytest.mark.parametrize("percentile", [-1, 101])
def test_a_percentile_off_the_die_is_refused(percentile):
    with pytest.raises(OutOfRange):
        combat.critical(percentile)


def test_the_dice_are_multiplied_before_the_modifier_is_added():
    assert combat.damage([8, 3], combat.critical(75).multiplier, 2) == 35
    assert combat.damage([8], 2, 2) == 18


def test_the_sum_is_written_out():
    assert combat.working([8, 3], 3, 2) == "(8 + 3) × 3 + 2 = 35"
    assert combat.working([8], 2, -1) == "8 × 2 − 1 = 15"
    assert combat.working([8], 2, 0) == "8 × 2 = 16"


def test_oomph_lasts_while_every_die_is_at_its_maximum():
    best, less = Dice(2, 6).typed([6, 6]), Dice(2, 6).typed([6, 5])
    assert combat.has_oomph([best, best])
    assert not combat.has_oomph([best, less])
    assert not combat.has_oomph([less, best])


def test_extra_attacks_come_later_and_an_npc_acts_after_a_tied_pc():
    npc = Combatant("Ogre", is_pc=False, face=10, score=7)
    pc = Combatant("Ysolde", is_pc=True, face=15, score=2, attacks=3)
    turns = [(t.combatant.who, t.initiative, t.penalty) for t in combat.countdown([npc, pc])]
    assert turns == [("Ysolde", 17, 0), ("Ogre", 17, 0), ("Ysolde", 13, -5), ("Ysolde", 9, -10)]


def test_tied_pcs_act_by_score_and_attacks_below_zero_still_happen():
    slow = Combatant("Wick", is_pc=True, face=3, attacks=2)
    quick = Combatant("Kestrel", is_pc=True, face=1, score=2)
    turns = [(t.combatant.who, t.initiative) for t in combat.countdown([slow, quick])]
    assert turns == [("Kestrel", 3), ("Wick", 3), ("Wick", -1)]


def test_the_pc_wins_a_tie_whoever_attacks():
    assert [combat.pc_hits(total, 15) for total in (14, 15)] == [False, True]
    assert [combat.npc_hits(total, 15) for total in (15, 16)] == [False, True]


def test_a_hero_save_needs_a_total_of_20_even_on_a_natural_20():
    assert combat.hero_save(17, 3)
    assert not combat.hero_save(20, -1)


def test_an_ability_modifier_rounds_down():
    assert [combat.ability_modifier(stat) for stat in (8, 9, 10, 11, 16)] == [-1, -1, 0, 0, 3]


def test_a_penalty_never_takes_damage_below_one():
    assert [combat.damage([1], 2, modifier) for modifier in (0, -1, -2, -5)] == [2, 1, 1, 1]
    assert combat.working([1], 2, -5) == "1 × 2 − 5 gives 1, the least that a hit does"
