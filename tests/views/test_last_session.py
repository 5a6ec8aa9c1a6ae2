from datetime import timedelta

import pytest

from campaigns.actions import sessions, sheets
from tests.systems.stories.test_views import look
from tests.table import by


@pytest.fixture
def nights(table):
    """Two sessions, which paid Mara 10 and then 5."""
    first = table.start()
    table.post(first, {(table.mara, "ride"): 1})
    table.post(last := table.start())
    return first, last


def home(table):
    return look(table, table.mara, "home")


def test_amending_an_earlier_session_does_not_make_it_the_last(table, nights):
    table.post(nights[0], {(table.mara, "gift"): 2})
    assert "+5 last session" in home(table)


def test_amending_the_last_session_shows_all_that_it_now_pays(table, nights):
    table.post(nights[1], {(table.mara, "gift"): 2, (table.mara, "on-time"): 0})
    assert "+6 last session" in home(table)


def test_recording_an_earlier_session_does_not_make_it_the_last(table, nights):
    day = nights[0].date - timedelta(days=7)
    made = sessions.record_session(by(table.gm), day=day, gm=table.gm, present=[table.mara]).made
    table.post(table.campaign.sessions.get(pk=made), {(table.mara, "gift"): 3})
    assert "+5 last session" in home(table)


def test_a_last_session_that_paid_nothing_is_not_replaced_by_an_earlier_one(table, nights):
    sheets.undo_sheet(by(table.gm), nights[1])
    assert "last session" not in home(table)
