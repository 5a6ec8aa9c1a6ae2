import pytest

from rules import currency, fate_deck, house_rules
from rules.errors import Short

POINTS, EXP, FORTUNE = house_rules.standard().currencies


def amounts(rule):
    return {reason.slug: reason.low for reason in rule.reasons}


def test_a_good_night_earns_14_and_after_a_reroll_the_10_point_option_is_1_short():
    routine = sum(reason.low for reason in POINTS.reasons if reason.routine)
    held = routine + 4 + amounts(POINTS)["ride"]
    assert held == 14
    reroll, automatic_20 = POINTS.options[:2]
    held -= currency.price(reroll, held=held)
    assert held == 9
    with pytest.raises(Short, match="1 short"):
        currency.check_affordable(POINTS.name, held=held, cost=automatic_20.price)


def test_player_points_have_11_awards_and_17_options_with_approval_from_30():
    assert [reason.high for reason in POINTS.reasons] == [1] * 5 + [5, 5, 5, 10, 10, 5]
    prices = [5, 10, 10, 15, 15, 20, 30, 30, 30, 30, 40, 40, 40, 50, 100, 100, 100]
    assert [(o.price, o.approval) for o in POINTS.options] == [(p, p >= 30) for p in prices]


def test_three_checks_a_circled_check_and_a_notch_are_150():
    marks = amounts(EXP)
    assert 3 * marks["check"] + marks["circled-check"] + marks["notch"] == 150


def test_three_unused_fate_cards_are_300_exp():
    assert fate_deck.payout(3) * amounts(EXP)["check"] == 300


def test_notches_can_be_read_as_positive_and_stay_so():
    positive = house_rules.with_positive_notches(house_rules.standard())
    assert list(amounts(positive.currencies[1]).values()) == [50, 500, 500, 1000]
    assert house_rules.with_positive_notches(positive) == positive


def test_fortune_has_its_four_uses():
    assert [option.price for option in FORTUNE.options] == [1, 1, 4, 10]


def test_the_three_economies_behave_as_their_games_do():
    inspiration, hero_points, bennies = house_rules.economies().values()
    assert currency.lost_on_earning(inspiration, held=1, earned=1) == 1
    assert currency.gained_at_start(hero_points, held=0) == 1
    assert currency.lost_on_earning(hero_points, held=2, earned=2) == 1
    assert currency.gained_at_start(bennies, held=0) == 3
    assert currency.lost_at_end(bennies, held=2) == 2
