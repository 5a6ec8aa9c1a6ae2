from datetime import timedelta
from itertools import product

import pytest

from rules import pool
from rules.errors import OutOfRange, Short
from rules.pool import SPENDS, Pool
from rules.rulings import Rulings


def after(slug, tokens, **rulings):
    spend = SPENDS[slug]
    return tokens.flip(spend.side, pool.flips(spend, tokens, players=4, rulings=Rulings(**rulings)))


def test_one_of_each_face_opens_with_three_a_side():
    assert pool.opening([1, 2, 3, 4]) == Pool(fortune=3, calamity=3)


def test_four_players_start_with_4_to_8_tokens():
    totals = {pool.opening(rolls).total for rolls in product([1, 2, 3, 4], repeat=4)}
    assert totals == {4, 5, 6, 7, 8}


def test_an_opening_roll_must_be_a_d4():
    with pytest.raises(OutOfRange, match="d4"):
        pool.opening([5])


def test_a_critical_flips_three_and_an_enemy_critical_flips_all():
    assert after("critical", Pool(3, 3)) == Pool(0, 6)
    assert after("enemy-critical", Pool(0, 6)) == Pool(6, 0)


def test_an_enemy_critical_needs_a_token_for_each_player():
    with pytest.raises(Short, match="1 short"):
        after("enemy-critical", Pool(3, 3))


def test_an_enemy_critical_can_be_ruled_to_flip_only_its_price():
    assert after("enemy-critical", Pool(0, 6), enemy_critical_flips_all=False) == Pool(4, 2)


def test_each_of_the_nine_spends_flips_its_price_to_the_other_side():
    left = [after(slug, Pool(4, 4)) for slug in SPENDS]
    assert left == [Pool(3, 5)] * 3 + [Pool(1, 7)] + [Pool(5, 3)] * 4 + [Pool(8, 0)]


@pytest.mark.parametrize(
    ("slug", "under", "over"),
    [("better-roll", -3, 3), ("worse-roll", 3, -3), ("enemy-roll", -3, 3), ("damage", 3, 3)],
)
def test_a_die_is_signed_for_the_game_being_played(slug, under, over):
    assert pool.modifier(SPENDS[slug], 3, Rulings()) == under
    assert pool.modifier(SPENDS[slug], 3, Rulings(roll_over=True)) == over


def test_only_a_die_of_the_same_kind_within_30_seconds_asks_whether_it_is_the_same_roll():
    def spend(slug, earlier, seconds):
        pool.check_stacking(SPENDS[slug], [(SPENDS[earlier], timedelta(seconds=seconds))])

    spend("worse-roll", "better-roll", 31)
    spend("damage", "better-roll", 1)
    spend("lucky-event", "lucky-event", 1)
    with pytest.raises(pool.MaybeSameRoll):
        spend("worse-roll", "better-roll", 30)
