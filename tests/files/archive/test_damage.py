import gzip
import json
from io import BytesIO
from random import Random

import pytest
from django.db import transaction

from campaigns.actions import settings
from campaigns.files import archive
from campaigns.files.archive import lines as limits
from campaigns.models import Campaign
from rules.errors import BadInput
from tests.files.archive.portrait import exported
from tests.table import by, claim

ODD = [None, "", "x", "\x00", "\ud800", -1, 0, 2**70, 1.5, True, [], [[]], {}, {"changes": 1}]


@pytest.fixture
def lines(table):
    table.start()
    table.undo(table.give(table.jun, 3))
    table.give(table.mara, 10)
    settings.edit_campaign(by(table.gm), name="Renamed", time_zone="UTC")
    return [json.loads(line) for line in exported(table.campaign).splitlines()]


def last(lines, table):
    return next(row for name, row in reversed(lines[1:]) if name == table)


def packed(lines):
    return "\n".join(map(json.dumps, lines)).encode()


def refusal(content):
    with pytest.raises(BadInput) as refused:
        archive.restore(BytesIO(content))
    assert Campaign.objects.count() == 1
    return str(refused.value)


def test_an_archive_from_before_a_column_or_table_was_added_imports(lines):
    del last(lines, "currency")["gifts"], last(lines, "event")["summary"]
    rows = [line for line in lines[1:-1] if line[0] != "attendance"]
    copy = archive.restore(BytesIO(packed([lines[0], *rows, ["end", len(rows)]])))
    assert copy.accounts.get(player__name="Mara").balance == 10


def test_an_archive_saved_by_a_windows_editor_imports(lines):
    saved = b"\xef\xbb\xbf" + packed(lines).replace(b"\n", b"\r\n") + b"\r\n\r\n"
    assert archive.restore(BytesIO(saved)).players.count() == 3


@pytest.mark.parametrize(
    ("name", "column", "value", "why"),
    [
        ("account", "balance", 99, "do not add up"),
        ("entry", "amount", "10", "entry.amount: it is the wrong kind"),
        ("entry", "amount", 0, "rows disagree"),
        ("event", "label", "x" * 301, "at most 300"),
        ("event", "at", "2026-01-01 10:00", "time zone"),
        ("event", "details", {"x": float("nan")}, "event.details"),
        ("player", "role", "king", "not one of the choices"),
        ("player", "role", "player", "no owner"),
        ("player", "person_id", None, "newer Boonkeeper"),
        ("campaign", "time_zone", "Mordor", "Mordor"),
        ("campaign", "systems", ["chess"], "chess"),
        ("campaign", "chosen_rulings", {"hoarding_minutes": -1}, "hoarding_minutes"),
        ("campaign", "last_event", 1, "numbered past"),
        ("spendoption", "price", 0, "The price must be"),
    ],
)
@pytest.mark.exhaustive
@pytest.mark.sample(first=3)
def test_a_wrong_value_is_named_and_nothing_is_kept(lines, name, column, value, why):
    last(lines, name)[column] = value
    assert why in refusal(packed(lines))


def test_a_row_cannot_point_outside_its_archive(table, lines):
    (newcomer,) = table.seat("Newcomer")
    last(lines, "event")["player_id"] = str(newcomer.pk)
    assert "no player in the archive" in refusal(packed(lines))


@pytest.mark.parametrize(
    ("model", "field", "before"),
    [
        ("campaigns.Person", "is_host", True),
        ("campaigns.Player", "person_id", None),
        ("campaigns.Player", "campaign_id", None),
        ("campaigns.Account", "balance", 5),
        ("campaigns.Player", "role", "king"),
    ],
)
def test_a_kept_edit_reaches_no_further_than_a_real_one(table, lines, model, field, before):
    (change,) = last(lines, "event")["details"]["changes"]
    change |= {"model": model, "id": str(claim(table.gm).pk), "field": field, "before": before}
    assert "event.details" in refusal(packed(lines))


def test_a_kept_edit_cannot_name_a_row_of_another_campaign(table, lines):
    other = type(table)(name="Renamed").campaign
    last(lines, "event")["details"]["changes"][0]["id"] = str(other.pk)
    copy = archive.restore(BytesIO(packed(lines)))
    assert str(other.pk) not in str(copy.events.get(action="settings.name").details)


def test_a_file_that_is_cut_short_or_is_no_archive_is_refused(lines):
    assert "before its end" in refusal(packed(lines[:-1]))
    assert "last line counts" in refusal(packed([*lines[:-2], lines[-1]]))
    assert "cannot be unpacked" in refusal(gzip.compress(packed(lines))[:-20])
    assert "version 2" in refusal(packed([lines[0] | {"version": 2}, *lines[1:]]))
    assert "not a row" in refusal(packed(lines[:1]) + b"\n" + b"[" * 100_000)
    for content in (b"", b"name,points\n", b"\xff\x00\xfe", b"[1]"):
        assert "not a Boonkeeper campaign archive" in refusal(content)


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_UNPACKED", "MAX_LINE"])
def test_an_archive_beyond_a_limit_is_refused(lines, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 50)
    assert "beyond that" in refusal(gzip.compress(packed(lines)))


@pytest.mark.exhaustive
def test_any_odd_value_is_either_taken_or_refused_cleanly(lines):
    random, outcomes = Random(7), set()
    for _ in range(60):
        row = last(lines, random.choice(sorted({name for name, _ in lines[1:-1]})))
        column = random.choice(sorted(row))
        sound, row[column] = row[column], random.choice(ODD)
        with transaction.atomic():
            try:
                outcomes.add(type(archive.restore(BytesIO(packed(lines)))))
            except BadInput:
                outcomes.add(BadInput)
            transaction.set_rollback(True)
        row[column] = sound
    assert outcomes == {Campaign, BadInput}
