"""One fact, read through each of the doors that show it."""

import csv
from dataclasses import replace
from datetime import UTC, datetime
from io import StringIO

from campaigns.actions import roles, sessions
from tests.table import Table, by

NEW_YEARS_EVE_IN_LOS_ANGELES = datetime(2026, 1, 1, 3, 30, tzinfo=UTC)


def exported(table, what):
    response = table.client(table.mara).get(table.url(f"export-{what}", "csv"))
    rows = csv.DictReader(StringIO(response.getvalue().decode("utf-8-sig")))
    return [row for row in rows if (row["Holder"], row["Currency"]) == ("Mara", "Player Points")]


def test_earning_30_spending_30_and_earning_5_is_5_in_both_exports(table):
    table.give(table.mara, 30)
    table.spend(table.mara, "banked-20")
    table.spend(table.mara, "automatic-20")
    table.give(table.mara, 5)

    assert [row["Balance"] for row in exported(table, "history")] == ["30", "10", "0", "5"]
    assert [row["Balance"] for row in exported(table, "balances")] == ["5"]


def test_forms_give_new_years_eve_as_the_table_sees_it(db, monkeypatch):
    table = Table(time_zone="America/Los_Angeles")
    evening = replace(by(table.gm), at=NEW_YEARS_EVE_IN_LOS_ANGELES)
    night = sessions.start_session(evening, gm=table.gm, present=[]).made
    client = table.client(table.gm)
    monkeypatch.setattr("django.utils.timezone.now", lambda: NEW_YEARS_EVE_IN_LOS_ANGELES)

    assert 'value="2025-12-31"' in client.get(table.url("edit-session", night)).text
    assert 'value="2025-12-31"' in client.get(table.url("record-session")).text


def test_a_retired_players_device_is_shut_out_until_they_are_reinstated(table):
    phone, home = table.client(table.mara), table.url("home")
    roles.retire(by(table.gm), table.mara)
    assert phone.get(home).status_code == 404

    roles.reinstate(by(table.gm), table.mara)
    assert phone.get(home).status_code == 200


def test_a_key_with_a_null_character_does_not_hide_a_forms_fault(table):
    url = table.url("adjust", table.currency(), table.mara)
    response = table.client(table.gm).post(url, {"key": "a\x00b", "amount": "many"})
    assert response.status_code == 422
