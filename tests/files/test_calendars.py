from dataclasses import replace
from datetime import UTC, date, datetime, time
from io import StringIO

import pytest
from dateutil import rrule, tz

from campaigns.actions import schedule
from campaigns.files.calendars import calendar_of
from rules.schedule import Repeats
from tests.plans import plan, upcoming
from tests.table import Table, by

NOW = datetime(2027, 3, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "in_utc"),
    [
        ("Europe/London", ["19:30", "19:30", "18:30", "18:30"]),
        ("America/New_York", ["00:30", "23:30", "23:30", "23:30"]),
        ("Australia/Sydney", ["08:30", "08:30", "08:30", "09:30"]),
        ("Asia/Kolkata", ["14:00"] * 4),
    ],
)
def test_another_reader_finds_the_right_moments_from_the_file_alone(db, zone, in_utc):
    table = Table(time_zone=zone)
    details = {"day": date(2027, 3, 5), "at": time(19, 30), "repeats": Repeats.EVERY_2_WEEKS}
    schedule.set_next_game(replace(by(table.gm), at=NOW), **details)
    file = calendar_of(upcoming(table, NOW), NOW, "https://example.org/").decode()

    event = file[file.index("BEGIN:VEVENT") : file.index("END:VEVENT")].splitlines()
    rule = "\n".join(line for line in event if line.startswith(("DTSTART", "RRULE")))
    # That reader knows no X- lines, which the standard tells it to skip.
    plain = "\n".join(line for line in file.splitlines() if not line.startswith("X-"))
    games = rrule.rrulestr(rule, tzids=tz.tzical(StringIO(plain)).get)[:4]
    assert [f"{game.astimezone(UTC):%H:%M}" for game in games] == in_utc


def test_a_place_stays_text_and_a_later_file_replaces_an_earlier(table):
    def lines():
        answer = table.client(table.mara).get(table.url("calendar"))
        assert answer["Content-Type"] == "text/calendar; charset=utf-8"
        return dict(line.split(":", 1) for line in answer.getvalue().decode().splitlines())

    plan(table, place="Zoë's; top, left\nRRULE:FREQ=DAILY")
    first = lines()
    assert first["LOCATION"] == r"Zoë's\; top\, left\nRRULE:FREQ=DAILY"
    assert "RRULE" not in first
    plan(table, days=5)
    second = lines()
    assert second["UID"] == first["UID"]
    assert int(second["SEQUENCE"]) > int(first["SEQUENCE"])


def test_the_file_links_to_the_address_that_players_use(table, settings):
    settings.PUBLIC_URL = "http://10.0.0.7"
    plan(table)
    assert b"URL:http://10.0.0.7/c/" in table.client(table.gm).get(table.url("calendar")).getvalue()
