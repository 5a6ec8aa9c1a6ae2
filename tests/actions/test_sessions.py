from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from campaigns.actions import attendance, sessions
from campaigns.ledger.errors import AlreadyDone
from campaigns.queries.seating import who_came
from campaigns.queries.sessions import usual_players
from rules.errors import BadInput, NotAllowed
from tests.table import Table, by


def came(session):
    return [row.player.name for row in who_came(session)]


def edit(ask, session, **changes):
    details = {"day": session.date, "number": session.number, "gm": session.gm, "notes": ""}
    return sessions.edit_session(ask, session, **details | changes)


def test_a_session_is_dated_by_the_tables_own_clock(db):
    table = Table(time_zone="America/Los_Angeles")
    half_past_seven = replace(by(table.gm), at=datetime(2026, 1, 1, 3, 30, tzinfo=UTC))
    sessions.start_session(half_past_seven, gm=table.gm, present=[table.mara])
    assert table.campaign.sessions.get().date == date(2025, 12, 31)
    assert b"31 Dec 2025" in table.client(table.mara).get(table.url("sessions")).content


def test_one_session_is_on_at_a_time_and_numbers_follow_on(table):
    first = table.start()
    with pytest.raises(AlreadyDone, match="still on"):
        table.start()
    sessions.close_session(by(table.gm), first)
    assert table.start().number == 2
    with pytest.raises(AlreadyDone, match="still on"):
        sessions.reopen_session(by(table.gm), first)


def test_only_a_gm_starts_a_session(table):
    with pytest.raises(NotAllowed):
        sessions.start_session(by(table.mara), gm=table.mara, present=[])


def test_a_past_session_can_be_recorded_but_not_a_future_one(table):
    tonight = table.start()
    details = {"gm": table.gm, "present": [table.mara]}
    sessions.record_session(by(table.gm), day=date(2020, 5, 1), number=0, **details)
    assert table.campaign.sessions.on_now() == tonight
    with pytest.raises(BadInput, match="not come yet"):
        sessions.record_session(by(table.gm), day=date(2199, 1, 1), **details)


def test_attendance_starts_from_last_times_without_its_guests(table):
    session = table.start(table.mara)
    attendance.arrive(by(table.gm), session, players=[], guest="Sam")
    assert came(session) == ["Mara", "Sam"]
    assert usual_players(table.campaign) == [table.mara, table.gm]


def test_a_latecomer_arrives_once_and_can_be_undone(table):
    session = table.start(table.mara)
    (arrival,) = attendance.arrive(by(table.gm), session, players=[table.jun]).events
    with pytest.raises(AlreadyDone):
        attendance.arrive(by(table.gm), session, players=[table.jun])
    table.undo(arrival)
    assert came(session) == ["Mara"]


def test_someone_who_was_awarded_cannot_be_marked_absent_or_made_gm(table):
    session = table.start()
    table.post(session)
    with pytest.raises(attendance.AlreadyAwarded):
        attendance.mark(by(table.gm), session.attendances.get(player=table.mara), "absent")
    with pytest.raises(attendance.AlreadyAwarded):
        edit(by(table.gm), session, gm=table.mara)


def test_the_nights_gm_runs_that_session_and_no_other(table):
    earlier = table.start()
    sessions.close_session(by(table.gm), earlier)
    tonight = table.start(table.mara, table.jun, table.gm, gm=table.jun)
    assert came(tonight) == ["Mara", "Rowan"]
    edit(by(table.jun), tonight, notes="The bridge fell.")
    for session, changes in ((earlier, {}), (tonight, {"gm": table.mara})):
        with pytest.raises(NotAllowed):
            edit(by(table.jun), session, **changes)


def test_events_show_their_sessions_date_as_it_is_now(table):
    session = table.start()
    award = table.give(table.mara, 5)
    (moved,) = edit(by(table.gm), session, day=date(2020, 5, 1)).events
    assert table.campaign.events.get(pk=award.pk).date == date(2020, 5, 1)
    table.undo(moved)
    assert table.campaign.events.get(pk=award.pk).date == session.date


def test_a_session_can_be_cancelled_only_while_nothing_is_counted_in_it(table):
    session = table.start()
    award = table.give(table.mara, 5)
    with pytest.raises(sessions.SessionInUse):
        sessions.cancel_session(by(table.gm), session)
    table.undo(award)
    sessions.cancel_session(by(table.gm), session)
    assert table.start().number == 1


def test_only_a_live_start_refills_and_only_the_first_close_lapses(table):
    table.campaign.currencies.filter(slug="player-points").update(
        refill="add", refill_amount=3, lapses=True
    )
    sessions.record_session(by(table.gm), day=date(2020, 5, 1), gm=table.gm, present=[table.mara])
    assert table.balance(table.mara) == 0
    session = table.start(table.mara)
    attendance.mark(by(table.gm), session.attendances.get(), "left")
    attendance.arrive(by(table.gm), session, players=[table.mara, table.jun])
    assert (table.balance(table.mara), table.balance(table.jun)) == (3, 3)
    sessions.close_session(by(table.gm), session)
    assert table.balance(table.mara) == 0
    sessions.reopen_session(by(table.gm), session)
    table.give(table.mara, 2)
    sessions.close_session(by(table.gm), session)
    assert table.balance(table.mara) == 2
