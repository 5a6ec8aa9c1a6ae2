"""Outside a test's transaction, a restore on SQLite is proved in a spare database first."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.db import connection

from campaigns.files import archive
from campaigns.ledger import audit
from campaigns.models import Campaign, Entry
from campaigns.site import database
from rules.errors import BadInput
from tests.table import by, claim

pytestmark = pytest.mark.usefixtures("committed_db")


@pytest.fixture
def packed(table):
    table.start()
    table.give(table.mara, 12)
    table.undo(table.spend(table.mara, "reroll"))
    archive.write(by(table.gm), file := BytesIO())
    return file.getvalue()


def entries(campaign):
    lines = Entry.objects.filter(event__campaign=campaign).order_by("pk")
    return list(lines.values_list("event__label", "account__player__name", "amount"))


def test_the_copy_is_whole_and_its_keys_hold(table, packed):
    for _ in range(2):
        copy = archive.restore(BytesIO(packed), owner=claim(table.gm))
        assert entries(copy) == entries(table.campaign)
        assert audit.mismatches(copy) == []
        assert copy.players.get(role="owner").person == claim(table.gm)
    connection.check_constraints()


def test_others_can_write_while_the_books_are_proved(packed, monkeypatch):
    def try_to_write():
        try:
            return database.would_write_now()
        finally:
            connection.close()

    def mismatches(campaign):
        with ThreadPoolExecutor() as another:
            could_write.append(another.submit(try_to_write).result())
        return []

    could_write = []
    with monkeypatch.context() as patch:
        patch.setattr(audit, "mismatches", mismatches)
        archive.restore(BytesIO(packed))
    assert could_write == [True]


@pytest.mark.parametrize(
    ("was", "now", "why"),
    [(b'"balance":12', b'"balance":13', "do not add up"), (b'"owner"', b'"gm"', "no owner")],
)
def test_a_fault_before_or_after_the_copy_leaves_nothing(packed, was, now, why):
    with pytest.raises(BadInput, match=why):
        archive.restore(BytesIO(packed.replace(was, now)))
    assert Campaign.objects.count() == 1
    assert archive.restore(BytesIO(packed)).name == "The Salt Road (2)"
