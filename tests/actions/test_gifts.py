import pytest

from campaigns.actions import gifts
from campaigns.ledger.errors import OverCeiling
from rules.errors import BadInput, Short
from tests.table import by


def give(table, points, to=None, **rules):
    """Mara holds 5 and Jun 2."""
    table.give(table.mara, 5)
    table.give(table.jun, 2)
    table.campaign.currencies.update(**{"gifts": True, **rules})
    currency = table.currency()
    return gifts.give(by(table.mara), table.mara, currency, to=to or table.jun, points=points)


def held(table):
    return table.balance(table.mara), table.balance(table.jun)


def test_a_gift_moves_points_in_one_event(table):
    (event,) = give(table, 3).events
    assert held(table) == (2, 5)
    table.undo(event)
    assert held(table) == (5, 2)


@pytest.mark.parametrize(
    ("points", "rules", "refusal"),
    [
        (1, {"gifts": False}, gifts.NoGifts),
        (6, {}, Short),
        (-1, {}, BadInput),
        (4, {"cap": 5}, OverCeiling),
    ],
)
def test_a_refused_gift_moves_nothing(table, points, rules, refusal):
    with pytest.raises(refusal):
        give(table, points, **rules)
    assert held(table) == (5, 2)


def test_a_cap_that_waits_for_the_sessions_end_lets_a_gift_through(table):
    give(table, 4, cap=5, cap_at="session-end")
    assert held(table) == (1, 6)


def test_nobody_gives_to_themselves(table):
    with pytest.raises(BadInput):
        give(table, 1, to=table.mara)
