from contextlib import contextmanager
from uuid import uuid4

from django.db import connection

from campaigns.models import Batch


@contextmanager
def full_disk():
    """Makes the database itself report a full disk, partway through a spend."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("CREATE TABLE filler (bytes)")
            cursor.execute(
                "CREATE TRIGGER fill AFTER INSERT ON campaigns_entry "
                "BEGIN INSERT INTO filler VALUES (zeroblob(50000000)); END"
            )
            cursor.execute("PRAGMA max_page_count = 1")
            undo = ["PRAGMA max_page_count = 1000000", "DROP TRIGGER fill", "DROP TABLE filler"]
        else:
            cursor.execute(
                "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql "
                "AS $$ BEGIN RAISE disk_full; END $$; "
                "CREATE TRIGGER fill AFTER INSERT ON campaigns_entry EXECUTE FUNCTION fill()"
            )
            undo = ["DROP FUNCTION fill CASCADE"]
        try:
            yield
        finally:
            for statement in undo:
                cursor.execute(statement)


def test_a_full_disk_saves_nothing_and_the_same_request_works_later(committed_db, table):
    table.give(table.mara, 12)
    phone, key = table.client(table.mara), uuid4().hex
    phone.raise_request_exception = False
    address = table.url("spend", table.option("reroll"), table.mara)

    with full_disk():
        refused = phone.post(address, {"key": key})
    assert refused.status_code == 507
    assert "disk is full" in refused.text
    assert not Batch.objects.filter(key=key)

    phone.post(address, {"key": key})
    assert table.balance(table.mara) == 7
