import pytest

from campaigns.actions import proposals, spending
from campaigns.actions.quotes import AgreesForAnother, NotQuoted, agree_to_quote, quote
from campaigns.ledger.errors import CannotUndo
from campaigns.ledger.shown import AmountChanged
from rules.errors import NotAllowed, OutOfRange, Short
from tests.files.archive.portrait import copy_of
from tests.starters import favour, seen, status, waiting_quote
from tests.table import by


def quoted(table, asked, points):
    return quote(by(table.gm), asked, points=points).events[0]


def test_nothing_is_charged_until_the_player_agrees_to_the_gms_price(table):
    table.give(table.mara, 10)
    mara, gm = table.client(table.mara), table.client(table.gm)
    mara.post(table.url("spend", favour(table), table.mara))
    asked = table.campaign.proposals.get()
    assert "Waiting for a price" in seen(table, table.mara)
    assert "Mara asks the price" in seen(table, table.gm)

    gm.post(table.url("quote", asked), {"points": 4})
    assert table.balance(table.mara) == 10
    assert "Pay 4" in seen(table, table.mara)
    assert "Waiting for Mara" in seen(table, table.gm, "inbox")

    mara.post(table.url("approve", asked), {"shown_price": 4})
    assert (status(asked), table.balance(table.mara)) == ("accepted", 6)


@pytest.mark.parametrize("points", [0, 11])
def test_a_quote_keeps_within_the_range(table, points):
    with pytest.raises(OutOfRange):
        quoted(table, waiting_quote(table), points)


def test_no_other_yes_stands_in_for_the_quote_or_the_agreement(table):
    asked = waiting_quote(table)
    with pytest.raises(NotQuoted):
        agree_to_quote(by(table.gm), asked)
    with pytest.raises(NotAllowed):
        spending.approve(by(table.gm), asked)
    quoted(table, asked, 4)
    with pytest.raises(NotAllowed):
        quote(by(table.mara), asked, points=1)
    with pytest.raises(AgreesForAnother):
        agree_to_quote(by(table.gm), asked)
    assert table.balance(table.mara) == 10


@pytest.mark.parametrize("shown", [{"price": 4}, {}])
def test_agreeing_after_the_price_has_changed_is_a_question(table, shown):
    asked = waiting_quote(table)
    quoted(table, asked, 4)
    quoted(table, asked, 7)
    with pytest.raises(AmountChanged, match=r"now 7\. You were shown 4"):
        agree_to_quote(by(table.mara).showing(shown), asked)
    agree_to_quote(by(table.mara).showing({"price": 7}), asked)
    assert table.balance(table.mara) == 3


def test_a_price_out_of_reach_can_only_be_declined(table):
    asked = waiting_quote(table, held=3)
    quoted(table, asked, 4)
    with pytest.raises(Short):
        agree_to_quote(by(table.mara), asked)
    proposals.decline(by(table.mara), asked)
    assert (status(asked), table.balance(table.mara)) == ("declined", 3)


def test_undo_walks_a_request_back_one_step_at_a_time(table):
    asked = waiting_quote(table)
    first, second = quoted(table, asked, 4), quoted(table, asked, 7)
    (paid,) = agree_to_quote(by(table.mara).showing({"price": 7}), asked).events
    with pytest.raises(CannotUndo, match="already accepted"):
        table.undo(second)
    table.undo(paid)
    assert (status(asked), asked.price, table.balance(table.mara)) == ("waiting", 7, 10)
    table.undo(second)
    assert (status(asked), asked.price, asked.needs_a_price) == ("waiting", 4, False)
    table.undo(first)
    assert (status(asked), asked.price, asked.needs_a_price) == ("waiting", 0, True)


def test_undoing_the_request_takes_its_quote_along(table):
    asked = waiting_quote(table)
    quoted(table, asked, 4)
    table.undo(table.campaign.events.get(action="proposal.make"), "rests_on")
    assert (status(asked), asked.needs_a_price) == ("withdrawn", True)


def test_a_quote_can_be_undone_in_a_restored_archive(table):
    quoted(table, waiting_quote(table), 4)
    copy = copy_of(table.campaign)
    table.gm = copy.players.get(name="Rowan")
    table.undo(copy.events.get(action="proposal.quote"))
    assert copy.proposals.get().needs_a_price
