from dataclasses import replace
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest
from django.utils import timezone

from campaigns.actions import campaigns, clock, moment_rules, settings
from campaigns.files import archive
from campaigns.ledger.errors import AlreadyDone, CannotUndo
from campaigns.queries import feed
from campaigns.site import housekeeping
from rules.errors import BadInput, NotAllowed
from rules.moments import MOST_MISSED, Does, Every, MomentRule, Step
from tests.economies.tables import SCENE, luck, mark, playing
from tests.racing import race
from tests.table import by

pytestmark = pytest.mark.django_db

DAWN = MomentRule(slug="dawn", name="Dawn", every=Every.DAY, hour=6)
WEEK = MomentRule(slug="week", name="New week", every=Every.WEEK, hour=7)
SATURDAY = datetime(2026, 3, 28, 12, tzinfo=UTC)


def daily(*more_steps, time_zone="UTC"):
    """A point each dawn, with the clock last read on a Saturday at noon."""
    rule = luck(Step(at="dawn", does=Does.RAISE, amount=1), *more_steps)
    table = playing(rule, moments=(DAWN, WEEK), time_zone=time_zone)
    clock.resume(table.campaign, SATURDAY)
    return table


def after(table, **time):
    clock.tick(SATURDAY + timedelta(**time))
    return table.balance(table.mara, "luck")


def test_a_day_passes_once_at_its_hour_in_the_campaigns_zone():
    table = daily(time_zone="Europe/Dublin")  # Summer time begins that night.
    assert [after(table, hours=hours) for hours in (16, 17, 17, 18)] == [0, 1, 1, 1]
    assert table.campaign.events.get(action="moment.mark").batch.author == "The clock"


def test_missed_moments_are_marked_in_order_each_on_its_own_day():
    table = daily(Step(at="week", does=Does.SET, amount=10))
    assert after(table, days=4) == 12
    marks = table.campaign.events.filter(action="moment.mark").order_by("number")
    assert [(each.label, each.day.day) for each in marks] == [
        ("Dawn", 29),
        ("Dawn", 30),
        ("New week", 30),
        ("Dawn", 31),
        ("Dawn", 1),
    ]


def test_only_so_many_missed_days_count():
    table = daily()
    assert after(table, days=5000) == MOST_MISSED
    assert after(table, days=5001) == MOST_MISSED + 1


def test_an_undone_day_is_not_marked_again():
    table = daily()
    after(table, days=1)
    table.undo(table.campaign.events.get(action="moment.mark"))
    assert (after(table, days=1), after(table, days=2)) == (0, 1)


def test_a_day_reaches_those_who_are_not_at_the_session():
    table = daily()
    table.start(table.jun)
    assert after(table, days=1) == 1


def test_a_day_that_passes_during_a_session_shows_on_its_board():
    table = daily()
    session = table.start()
    after(table, days=1)
    assert feed.tonight(session, table.mara, [])[0].label == "Dawn"


def test_looking_at_pages_marks_nothing():
    table = daily()
    for route in ("home", "table", "history"):
        assert table.client(table.gm).get(table.url(route)).status_code == 200
    assert table.balance(table.mara, "luck") == 0


def test_no_time_passes_while_a_campaign_is_archived():
    table = daily()
    campaigns.archive(by(table.gm))
    assert after(table, days=3) == 0
    campaigns.unarchive(replace(by(table.gm), at=SATURDAY + timedelta(days=3)))
    assert after(table, days=4) == 1


def test_a_restored_archive_owes_nothing_for_its_time_in_the_file():
    table = daily()
    after(table, days=1)
    archive.write(by(table.gm), file := BytesIO())
    file.seek(0)
    copy = archive.restore(file)
    clock.tick()
    assert copy.events.filter(action="moment.mark").count() == 1
    assert copy.moments.get(slug="dawn").next_at > timezone.now()


def test_the_clock_follows_a_new_time_zone():
    table = daily()
    settings.edit_campaign(by(table.gm), name=table.campaign.name, time_zone="Asia/Tokyo")
    assert [after(table, hours=hours) for hours in (1, 9, 19)] == [0, 1, 1]


def test_a_retired_moment_owes_nothing_when_its_retirement_is_undone():
    table = daily()
    dawn = table.campaign.moments.get(slug="dawn")
    retired = moment_rules.retire_moment(by(table.gm), dawn).events[0]
    assert after(table, days=3) == 0
    table.undo(retired)
    assert (after(table, days=3), after(table, days=4)) == (0, 1)


def test_two_servers_mark_a_day_once(committed_db):
    table = daily()
    table.campaign.moments.filter(slug="dawn").update(next_at=None)
    clock.tick(timezone.now() - timedelta(days=1))
    race(housekeeping.mark_due_moments, housekeeping.mark_due_moments)
    assert table.balance(table.mara, "luck") == 1


def test_a_moment_is_added_edited_retired_and_brought_back_by_a_gm():
    table = playing()
    with pytest.raises(NotAllowed):
        moment_rules.add_moment(by(table.mara), DAWN)
    made = moment_rules.add_moment(by(table.gm), MomentRule(slug="", name="Session start")).made
    moment = table.campaign.moments.get(pk=made)
    assert (moment.slug, moment.next_at) == ("session-start-2", None)
    with pytest.raises(BadInput, match="hour"):
        moment_rules.edit_moment(by(table.gm), moment, rule=replace(DAWN, hour=24))
    with pytest.raises(AlreadyDone, match="New scene"):
        moment_rules.edit_moment(by(table.gm), moment, rule=SCENE)
    moment_rules.edit_moment(by(table.gm), moment, rule=DAWN)
    moment_rules.retire_moment(by(table.gm), moment)
    moment_rules.bring_back_moment(by(table.gm), moment)
    moment.refresh_from_db()
    assert (moment.name, moment.next_at.hour) == ("Dawn", 6)


def test_undoing_a_moments_making_takes_its_marks():
    table = playing(luck(Step(at="scene", does=Does.RAISE, amount=1)), moments=())
    added = moment_rules.add_moment(by(table.gm), SCENE).events[0]
    mark(table)
    table.undo(added, "rests_on")
    assert table.balance(table.mara, "luck") == 0


def test_an_undo_does_not_bring_back_a_moment_beside_its_namesake():
    table = playing()
    retired = moment_rules.retire_moment(by(table.gm), table.campaign.moments.get()).events[0]
    moment_rules.add_moment(by(table.gm), SCENE)
    with pytest.raises(CannotUndo, match="another “New scene”"):
        table.undo(retired)
