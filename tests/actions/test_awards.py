import pytest

from campaigns.actions import awards
from campaigns.ledger.errors import AlreadyDone, WouldOwe
from rules.errors import BadInput, NotAllowed
from tests.table import by


def give(table, giver=None, to=None, **what):
    return awards.give_award(by(giver or table.gm), to or [table.mara], table.currency(), **what)


def test_a_fixed_award_needs_no_amount(table):
    give(table, to=[table.mara, table.jun, table.mara], reason=table.reason("ride"))
    assert (table.balance(table.mara), table.balance(table.jun)) == (5, 5)


@pytest.mark.parametrize(
    ("slug", "amount"), [("gift", None), ("gift", 6), ("ride", 4), ("check", 50)]
)
def test_an_award_keeps_to_its_line_of_the_table(table, slug, amount):
    with pytest.raises(BadInput):
        give(table, reason=table.reason(slug), amount=amount)


def test_a_penalty_shows_a_debt_before_making_it(table):
    with pytest.raises(WouldOwe, match="Mara with −3 Player Points"):
        give(table, amount=-3)


def test_a_player_cannot_award(table):
    table.start()
    with pytest.raises(NotAllowed):
        give(table, table.jun, amount=5)


def test_the_gm_of_the_night_awards_others_but_not_themselves(table):
    table.start(table.mara, gm=table.jun)
    give(table, table.jun, amount=5)
    with pytest.raises(NotAllowed):
        give(table, table.jun, [table.jun], amount=5)
    assert table.balance(table.mara) == 5


def test_an_opening_balance_is_set_once_unless_it_is_undone(table):
    def open_with(points):
        return awards.set_opening_balances(by(table.gm), table.currency(), {table.mara: points})

    (opening,) = open_with(12).events
    with pytest.raises(AlreadyDone):
        open_with(13)
    table.undo(opening)
    open_with(13)
    assert table.balance(table.mara) == 13
