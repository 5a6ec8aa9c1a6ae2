"""Writes a new campaign whose history happened elsewhere, and proves it before it is kept."""

from collections.abc import Iterable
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
    campaign = restore_proven(campaign_id, chunks)
    if campaign.events.filter(number__gt=campaign.last_event).exists():
        raise BadInput("its events are numbered past the campaign's count of them.")
    if campaign.accounts.filter(kind=Account.Kind.CURRENCY, currency=None).exists():
        raise BadInput("it counts points in no currency.")
    if mismatches := audit.mismatches(campaign):
        raise BadInput(f"its books do not add up. {mismatches[0]}")
    return campaign


@transaction.atomic
def restore_proven(campaign_id: UUID, chunks: Iterable[Chunk]) -> Campaign:
    """For chunks that `restore` has accepted in a spare database.

    Foreign keys are checked at the commit, so they may come in any order.
    """
    one_writer.make_room()
    for table, rows in chunks:
        _insert(table, rows)
    return Campaign.objects.get(pk=campaign_id)


def _insert(table: type[models.Model], rows: list[list[Any]]) -> None:
    # `bulk_create` would do its slow work on each value while SQLite's other writers wait.
    quote = connection.ops.quote_name
    columns = [quote(str(field.column)) for field in fields_of(table)]
    slots = ", ".join(["%s"] * len(columns))
    statement = f"INSERT INTO {quote(table._meta.db_table)} ({', '.join(columns)}) VALUES ({slots})"
    with connection.cursor() as cursor:
        cursor.executemany(statement, rows)
