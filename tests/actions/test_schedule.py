from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest

from campaigns.actions import redaction, schedule, sessions
from campaigns.ledger.ask import Ask
from campaigns.queries.seating import who_came
from rules.errors import BadInput, NotAllowed
from rules.schedule import Repeats, next_day
from tests.plans import answer, in_days, plan, upcoming
from tests.table import Table, by

FRIDAY = date(2027, 3, 19)


@pytest.mark.parametrize(
    ("repeats", "days_later", "expected"),
    [
        (Repeats.ONCE, 0, 0),
        (Repeats.ONCE, 1, None),
        (Repeats.WEEKLY, -30, 0),
        (Repeats.WEEKLY, 1, 7),
        (Repeats.WEEKLY, 7, 7),
        (Repeats.EVERY_2_WEEKS, 15, 28),
        (Repeats.EVERY_4_WEEKS, 1, 28),
    ],
)
def test_a_game_comes_round_again_only_if_it_repeats(repeats, days_later, expected):
    day = next_day(FRIDAY, repeats, since=FRIDAY + timedelta(days_later))
    assert (day and (day - FRIDAY).days) == expected


def test_a_weekly_game_keeps_its_time_when_the_clocks_change(db):
    table = Table(time_zone="Europe/London")
    ask = replace(by(table.gm), at=datetime(2027, 3, 1, tzinfo=UTC))
    schedule.set_next_game(ask, day=FRIDAY, at=time(19, 30), repeats=Repeats.WEEKLY)
    games = [upcoming(table, datetime(2027, 3, day, tzinfo=UTC)) for day in (20, 21, 28)]
    starts = [f"{game.starts_at.astimezone(UTC):%d %H:%M}" for game in games]
    assert starts == ["19 19:30", "26 19:30", "02 18:30"]


def test_a_game_that_has_been_played_gives_way_to_the_next(table):
    plan(table, repeats=Repeats.WEEKLY)
    answer(table, table.mara, True)
    early = upcoming(table).starts_at - timedelta(hours=1)
    sessions.start_session(replace(by(table.gm), at=early), gm=table.gm)
    assert (upcoming(table, early).day, upcoming(table, early).coming) == (in_days(10), [])


def test_the_answers_say_who_is_at_the_session(table):
    (ada,) = table.seat("Ada")
    sessions.close_session(by(table.gm), table.start(table.jun, ada))
    plan(table)
    answer(table, table.mara, True)
    answer(table, table.jun, False)
    form = table.client(table.gm).get(table.url("start-session")).context["form"]
    assert form.initial["present"] == [ada, table.mara, table.gm]
    sessions.start_session(by(table.gm), gm=table.gm)
    came = who_came(table.campaign.sessions.on_now())
    assert [row.player for row in came] == [ada, table.mara]


def test_an_answer_can_be_changed_and_undone(table):
    plan(table)
    first, second = (answer(table, table.mara, said).events[0] for said in (True, False))
    assert upcoming(table).away == [table.mara]
    assert answer(table, table.mara, False).events == []
    table.undo(second)
    assert upcoming(table).coming == [table.mara]
    table.undo(first)
    assert upcoming(table).silent == [table.jun, table.mara]


def test_a_game_that_moves_is_asked_about_afresh_until_the_move_is_undone(table):
    plan(table)
    answer(table, table.mara, True)
    moved = plan(table, days=4, place="The pub").events[0]
    assert upcoming(table).coming == []
    with pytest.raises(schedule.NoSuchGame, match="is now on"):
        schedule.reply(by(table.jun), table.jun, day=in_days(3), is_coming=True)
    table.undo(moved)
    assert (upcoming(table).place, upcoming(table).coming) == ("Rowan's kitchen", [table.mara])


def test_a_gm_skips_one_game_or_calls_off_all(table):
    plan(table, repeats=Repeats.EVERY_2_WEEKS)
    schedule.skip_game(by(table.gm), day=in_days(3))
    with pytest.raises(schedule.NoSuchGame):
        schedule.skip_game(by(table.gm), day=in_days(3))
    cleared = schedule.clear_schedule(by(table.gm)).events[0]
    assert upcoming(table) is None
    table.undo(cleared)
    assert upcoming(table).day == in_days(17)


@pytest.mark.parametrize(
    ("details", "why"),
    [
        ({"days": -2}, "has gone by"),
        ({"days": -1, "at": time(0)}, "has gone by"),
        ({"days": 800}, "at most 2 years"),
        ({"place": "x" * 201}, "The place"),
    ],
)
def test_an_unlikely_game_is_refused(table, details, why):
    with pytest.raises(BadInput, match=why):
        plan(table, **details)
    assert not table.campaign.schedules.exists()


def test_the_host_can_erase_a_place_with_every_earlier_one(table):
    plan(table, place="12 Elm Street")
    moved = plan(table, place="14 Elm Street").events[0]
    redaction.redact_notes_on(Ask.by_host(table.campaign), table.campaign.schedules.get())
    assert upcoming(table).place == redaction.REDACTED
    assert "Elm" not in f"{moved} {moved.details} {list(table.campaign.rewrites.values())}"


def test_only_a_gm_sets_the_game_or_answers_for_another(table):
    with pytest.raises(NotAllowed):
        schedule.set_next_game(by(table.mara), day=in_days(3), at=time(19))
    plan(table)
    with pytest.raises(NotAllowed):
        schedule.reply(by(table.jun), table.mara, day=in_days(3), is_coming=False)
    schedule.reply(by(table.gm), table.mara, day=in_days(3), is_coming=True)
    assert upcoming(table).coming == [table.mara]
