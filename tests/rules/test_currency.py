from dataclasses import replace

import pytest

from rules import currency
from rules.currency import CapAt, CurrencyRule, OptionRule, Pricing, ReasonRule, Refill
from rules.errors import BadInput, OutOfRange, Short

LUCK = CurrencyRule(slug="luck", name="Luck")
BEST = ReasonRule(slug="best", name="Best player", low=1, high=5)
NOTCH = ReasonRule(slug="notch", name="Notch", low=-500, high=-500, repeatable=True)
REROLL = OptionRule(slug="reroll", name="Reroll", price=5)


@pytest.mark.parametrize("amount", [0, 10_000_001, -10_000_001])
def test_an_amount_is_never_zero_or_absurd(amount):
    with pytest.raises(BadInput):
        currency.check_amount(amount)


@pytest.mark.parametrize(
    ("reason", "good", "bad"),
    [(BEST, 1, 0), (BEST, 5, 6), (NOTCH, -1500, -750), (NOTCH, -500, 500), (NOTCH, -500, -50_000)],
)
def test_an_award_stays_within_its_reason(reason, good, bad):
    currency.check_award(reason, good)
    with pytest.raises(BadInput, match=reason.name):
        currency.check_award(reason, bad)


def test_a_fixed_price_cannot_be_haggled():
    assert currency.price(REROLL, held=9) == 5
    with pytest.raises(OutOfRange, match="must be 5"):
        currency.price(REROLL, held=9, offered=4)


def test_a_ranged_price_is_what_is_offered_within_its_range():
    ranged = replace(REROLL, pricing=Pricing.RANGE, max_price=8)
    assert currency.price(ranged, held=9, offered=8) == 8
    with pytest.raises(OutOfRange, match="5 to 8"):
        currency.price(ranged, held=9, offered=9)


def test_all_i_have_costs_at_least_its_price():
    everything = replace(REROLL, pricing=Pricing.ALL)
    assert [currency.price(everything, held=held) for held in (2, 9)] == [5, 9]


def test_a_refusal_says_how_short_and_has_a_code():
    currency.check_affordable("Luck", held=10, cost=10)
    with pytest.raises(Short, match="1 short") as refusal:
        currency.check_affordable("Luck", held=9, cost=10)
    assert refusal.value.code == "short"


@pytest.mark.parametrize(("held", "earned", "lost"), [(0, 3, 0), (2, 3, 2), (5, 1, 1), (5, -1, 0)])
def test_a_cap_on_earning_takes_only_from_the_award(held, earned, lost):
    assert currency.lost_on_earning(replace(LUCK, cap=3), held=held, earned=earned) == lost


def test_a_cap_at_session_end_waits_until_then():
    capped = replace(LUCK, cap=3, cap_at=CapAt.SESSION_END)
    assert currency.lost_on_earning(capped, held=3, earned=2) == 0
    assert currency.lost_at_end(capped, held=5) == 2


@pytest.mark.parametrize(("refill", "gain"), [(Refill.NONE, 0), (Refill.SET, 1), (Refill.ADD, 3)])
def test_a_refill_sets_or_adds(refill, gain):
    assert currency.gained_at_start(replace(LUCK, refill=refill, refill_amount=3), held=2) == gain


def test_points_lapse_but_a_debt_does_not():
    assert [currency.lost_at_end(replace(LUCK, lapses=True), held=n) for n in (2, -2)] == [2, 0]
    assert currency.lost_at_end(LUCK, held=2) == 0
