import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from campaigns.models import Person

SWITCH = {
    "sqlite": "PRAGMA query_only = {}",
    "postgresql": "SET default_transaction_read_only = {}",
}

pytestmark = pytest.mark.usefixtures("committed_db")


@contextmanager
def read_only():
    switch = SWITCH[connection.vendor]
    connection.cursor().execute(switch.format("on"))
    try:
        yield
    finally:
        connection.cursor().execute(switch.format("off"))


@pytest.fixture
def phone(table):
    client = table.client(table.mara)
    client.raise_request_exception = False
    return client


def test_the_health_check_fails_for_as_long_as_nothing_can_be_saved(phone):
    with read_only():
        assert phone.get("/healthz").status_code == 503
    assert phone.get("/healthz").status_code == 200


def test_pages_still_show_and_a_save_names_the_cause(table, phone):
    table.give(table.mara, 12)
    with read_only():
        assert phone.get(table.url("home")).status_code == 200
        refused = phone.post(table.url("spend", table.option("reroll"), table.mara), {"key": "k"})
    assert refused.status_code == 503
    assert "The database is read-only" in refused.text


def test_the_server_page_says_what_to_do(phone):
    Person.objects.update(is_host=True)
    with read_only():
        findings = phone.get("/server").context["findings"]
    assert next(each.remedy for each in findings if each.subject == "Database")


def test_a_command_gets_one_line():
    with read_only(), pytest.raises(CommandError, match=r"^The database is read-only .*\.$"):
        call_command("host_link")


@pytest.mark.only_on("sqlite")
def test_another_writer_is_no_fault_and_later_writes_still_wait_their_turn(phone):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert phone.get("/healthz").status_code == 200
    assert connection.cursor().execute("PRAGMA busy_timeout").fetchone() == (120_000,)
