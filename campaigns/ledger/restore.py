"""Writes a new campaign whose history happened elsewhere, and proves it before it is kept."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import UUID

from django.db import connection, models, transaction

from campaigns.ledger import audit, one_writer
from campaigns.models import Account, Campaign
from rules.errors import BadInput

# A table and some of its rows, each ready for the database and in the order of `fields_of`.
Chunk = tuple[type[models.Model], list[list[Any]]]


def fields_of(table: type[models.Model]) -> list["models.Field[Any, Any]"]:
    return [field for field in table._meta.concrete_fields if field is not table._meta.auto_field]


@transaction.atomic
def restore(campaign_id: UUID, chunks: Iterable[Chunk]) -> Campaign:
    """Foreign keys are checked at the commit, so the chunks may come in any order."""
    one_writer.make_room()
    for table, rows in chunks:
        _insert(table, rows)
    campaign = Campaign.objects.get(pk=campaign_id)
    if campaign.events.filter(number__gt=campaign.last_event).exists():
        raise BadInput("its events are numbered past the campaign's count of them.")
    if campaign.accounts.filter(kind=Account.Kind.CURRENCY, currency=None).exists():
        raise BadInput("it counts points in no currency.")
    if mismatches := audit.mismatches(campaign):
        raise BadInput(f"its books do not add up. {mismatches[0]}")
    return campaign


@contextmanager
def copying(spare: Path, tables: Iterable[type[models.Model]]) -> Iterator[None]:
    """Opens a transaction on SQLite with all that `restore` has proved in a spare database."""
    # The spare one has checked every foreign key, and checking again would double the wait.
    with connection.cursor() as cursor, connection.constraint_checks_disabled():
        cursor.execute("ATTACH %s AS spare", [str(spare)])
        try:
            with transaction.atomic():
                one_writer.make_room()
                for table in tables:
                    name, columns = _quoted(table)
                    rows = f"SELECT {columns} FROM spare.{name} ORDER BY rowid"
                    cursor.execute(f"INSERT INTO main.{name} ({columns}) {rows}")
                yield
        finally:
            cursor.execute("DETACH spare")


def _insert(table: type[models.Model], rows: list[list[Any]]) -> None:
    # `bulk_create` would do its slow work on each value again.
    name, columns = _quoted(table)
    slots = ", ".join(["%s"] * len(fields_of(table)))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {name} ({columns}) VALUES ({slots})", rows)


def _quoted(table: type[models.Model]) -> tuple[str, str]:
    quote = connection.ops.quote_name
    columns = (quote(str(field.column)) for field in fields_of(table))
    return quote(table._meta.db_table), ", ".join(columns)
