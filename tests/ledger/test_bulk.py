from datetime import date

import pytest

from campaigns.actions import access
from campaigns.ledger import bulk
from campaigns.ledger.errors import WouldOwe
from campaigns.ledger.recording import action
from tests.table import by

DAY = date(2026, 10, 3)


@action(access.gm)
def pad(books, holder, currency, amounts):
    purse = books.purse(holder, currency)
    postings = (bulk.Posting(purse, amount, "Padding", DAY, "Zoë") for amount in amounts)
    bulk.post(books, "opening", postings, is_private=True)


def test_an_event_written_in_bulk_is_like_any_other(table):
    hero = table.character(table.mara)
    receipt = pad(by(table.gm), hero, table.currency("exp"), [5, -2])

    event = receipt.batch.events.latest("number")
    assert (event.player, event.character, event.day) == (table.mara, hero, DAY)
    assert (event.summary, event.note.text, event.is_private) == ("5 → 3 EXP", "Zoë", True)
    table.undo(event)
    assert table.balance(hero, "exp") == 5


def test_thousands_take_a_few_statements(table, count_queries):
    currency = table.currency()
    assert count_queries(lambda: pad(by(table.gm), table.mara, currency, [1] * 2500)) < 25
    assert table.balance(table.mara) == 2500


def test_a_debt_that_nobody_allowed_keeps_nothing(table):
    with pytest.raises(WouldOwe):
        pad(by(table.gm), table.mara, table.currency(), [5, -6])
    assert not table.campaign.events.filter(action="opening").exists()
