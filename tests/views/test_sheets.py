"""A latecomer's sheet starts without the award for being on time."""

from dataclasses import replace
from datetime import timedelta

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.actions import attendance, sessions
from tests.table import by


@pytest.fixture
def session(table):
    return table.start(table.mara)


def at_minute(table, session, minute):
    return replace(by(table.gm), at=session.started_at + timedelta(minutes=minute))


def add_jun(table, session, minute):
    ask = at_minute(table, session, minute)
    return attendance.arrive(ask, session, players=[table.jun]).events[0]


def paid(table, session, marks=None):
    """Mara's and Jun's points, once the sheet is posted."""
    session.refresh_from_db()
    table.post(session, marks)
    return table.balance(table.mara), table.balance(table.jun)


@pytest.mark.parametrize(("minute", "points"), [(2, 5), (10, 5), (11, 4)])
def test_a_player_added_after_ten_minutes_is_not_on_time(table, session, minute, points):
    add_jun(table, session, minute)
    assert paid(table, session) == (5, points)


def test_the_sheet_says_why_and_the_gm_can_tick_it_anyway(table, session):
    add_jun(table, session, 40)
    page = table.client(table.gm).get(table.url("sheet", session))
    assertContains(page, "Added 40 min late", count=1)
    assert paid(table, session, {(table.jun, "on-time"): 1}) == (5, 5)
    assert paid(table, session) == (5, 5)


def test_a_table_with_no_such_award_hears_nothing_of_lateness(table, session):
    table.campaign.reasons.filter(slug="on-time").update(retired=True)
    add_jun(table, session, 40)
    assertNotContains(table.client(table.gm).get(table.url("sheet", session)), "min late")


@pytest.mark.parametrize(("status", "points"), [("absent", 4), ("left", 5)])
def test_coming_after_an_absence_is_late_but_coming_back_is_not(table, session, status, points):
    attendance.mark(at_minute(table, session, 5), session.attendances.get(), status)
    attendance.arrive(at_minute(table, session, 40), session, players=[table.mara])
    assert paid(table, session) == (points, 0)


def test_an_arrival_that_was_undone_does_not_count(table, session):
    row = session.attendances.get()
    (absence,) = attendance.mark(at_minute(table, session, 5), row, "absent").events
    attendance.arrive(at_minute(table, session, 40), session, players=[table.mara])
    table.undo(absence, "rests_on")
    assert paid(table, session) == (5, 0)


@pytest.mark.parametrize("is_reopened", [False, True])
def test_a_player_added_after_the_session_ended_is_on_time(table, session, is_reopened):
    sessions.close_session(at_minute(table, session, 180), session)
    if is_reopened:
        sessions.reopen_session(at_minute(table, session, 190), session)
    add_jun(table, session, 200)
    assert paid(table, session) == (5, 5)


def test_a_player_added_to_a_recorded_session_is_on_time(table):
    day = table.campaign.day_of(table.campaign.created_at) - timedelta(days=7)
    sessions.record_session(by(table.gm), day=day, gm=table.gm, present=[table.mara])
    session = table.campaign.sessions.get()
    attendance.arrive(by(table.gm), session, players=[table.jun])
    assert paid(table, session) == (5, 5)
