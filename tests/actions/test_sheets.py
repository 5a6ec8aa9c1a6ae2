from datetime import timedelta
from functools import partial

import pytest

from campaigns.actions import attendance, awards, sessions, sheets
from campaigns.ledger.errors import WouldOwe
from campaigns.queries.sheets import cell_name, for_session
from rules.errors import BadInput, NotAllowed
from tests.racing import race, winners
from tests.table import by


def posting(ask, session):
    sheet = for_session(session)
    return partial(
        sheets.post_sheet, ask, session, version=sheet.version, cells=sheet.starting_values
    )


def test_one_save_pays_each_their_own_and_ends_the_session(table):
    (priya,) = table.seat("Priya")
    session = table.start(table.mara, table.jun, priya)
    table.post(
        session, {(table.mara, "on-time"): 0, (table.jun, "best-player"): 4, (priya, "ride"): 1}
    )
    assert [table.balance(each) for each in (table.mara, table.jun, priya, table.gm)] == [
        4,
        9,
        10,
        0,
    ]
    assert table.campaign.sessions.on_now() is None


def test_of_eighty_members_only_the_five_present_are_on_the_sheet(table):
    members = table.seat(*(f"Player {number}" for number in range(77)))
    sheet = for_session(table.start(*members[:5]))
    assert [row.player for row in sheet.rows] == members[:5]
    absent = {cell_name(table.mara.pk, table.reason("ride").pk): 1}
    with pytest.raises(BadInput, match="Only those on the sheet"):
        sheets.post_sheet(by(table.gm), sheet.occasion, version=sheet.version, cells=absent)


def test_amending_posts_only_the_difference(table):
    session = table.start()
    table.post(session, {(table.mara, "gift"): 2})
    amended = table.post(session, {(table.mara, "gift"): 3, (table.jun, "ride"): 1})
    assert [event.label for event in amended.events] == [
        "Undone: A gift for the GM",
        "Gave a ride",
        "A gift for the GM",
    ]
    assert table.post(session).events == []
    assert (table.balance(table.mara), table.balance(table.jun)) == (8, 10)


def test_amending_keeps_the_prices_of_the_night_and_an_empty_row_empty(table):
    session = table.start()
    routine = table.campaign.reasons.filter(routine=True)
    table.post(session, {(table.jun, reason.slug): 0 for reason in routine})
    routine.update(low=2, high=2)
    table.campaign.reasons.filter(slug="on-time").update(retired=True)
    assert table.post(session).events == []


def test_someone_remembered_afterwards_starts_ticked(table):
    session = table.start(table.mara)
    table.post(session)
    attendance.arrive(by(table.gm), session, players=[table.jun])
    table.post(session)
    assert (table.balance(table.mara), table.balance(table.jun)) == (5, 5)


def test_amending_away_spent_points_shows_the_debt_first(table):
    session = table.start()
    table.post(session)
    table.spend(table.mara, "reroll")
    with pytest.raises(WouldOwe, match="−1"):
        table.post(session, {(table.mara, "on-time"): 0})
    table.post(session, {(table.mara, "on-time"): 0, (table.mara, "gift"): 1})
    assert table.balance(table.mara) == 0


def test_a_sheet_opened_before_a_latecomer_came_is_stale(table):
    session = table.start(table.mara)
    post = posting(by(table.gm), session)
    attendance.arrive(by(table.gm), session, players=[table.jun])
    with pytest.raises(sheets.StaleSheet):
        post()


def test_of_two_tabs_one_posts_and_the_other_is_stale(committed_db, table):
    session = table.start()
    results = race(posting(by(table.gm), session), posting(by(table.gm), session))
    assert len(winners(results)) == 1
    assert any(isinstance(result, sheets.StaleSheet) for result in results)
    assert table.balance(table.mara) == 5


def test_undoing_one_line_leaves_every_other_standing(table):
    session = table.start()
    table.post(session)
    table.undo(session.events.get(player=table.mara, reason__slug="on-time"))
    assert (table.balance(table.mara), table.balance(table.jun)) == (4, 5)
    assert table.post(session).events == []


def test_the_whole_sheet_can_be_undone_and_posted_again(table):
    session = table.start()
    table.post(session)
    table.post(session, {(table.mara, "ride"): 1})
    sheets.undo_sheet(by(table.gm), session)
    assert (table.balance(table.mara), table.balance(table.jun)) == (0, 0)
    table.post(session)
    assert table.balance(table.mara) == 5


def test_a_second_best_player_warns_and_is_allowed(table):
    session = table.start()
    both = {(table.mara, "best-player"): 2, (table.jun, "best-player"): 3}
    with pytest.raises(awards.Unusual, match="Jun and Mara"):
        table.post(session, both)
    table.post(session, both, "unusual")
    assert table.balance(table.jun) == 8


@pytest.mark.parametrize(("days", "warns"), [(300, True), (301, False)])
def test_a_second_birthday_within_300_days_warns(table, days, warns):
    tonight, birthday = table.start(), {(table.mara, "birthday"): 1}
    day = tonight.date - timedelta(days)
    made = sessions.record_session(by(table.gm), day=day, gm=table.gm, present=[table.mara]).made
    table.post(table.campaign.sessions.get(pk=made), birthday)
    if warns:
        with pytest.raises(awards.Unusual, match="already had “Birthday”"):
            table.post(tonight, birthday)
    table.post(tonight, birthday, *["unusual"] * warns)
    assert table.balance(table.mara) == 30


def test_an_amount_out_of_range_saves_nothing(table):
    with pytest.raises(BadInput, match="from 1 to 5"):
        table.post(table.start(), {(table.mara, "gift"): 6})
    assert table.balance(table.jun) == 0


def test_only_the_sessions_gm_posts_its_sheet(table):
    session = table.start(table.mara, gm=table.jun)
    with pytest.raises(NotAllowed):
        posting(by(table.mara), session)()
    posting(by(table.jun), session)()
    assert (table.balance(table.mara), table.balance(table.jun)) == (5, 0)
