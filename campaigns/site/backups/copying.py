"""Copies everything from one database to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import Model

from campaigns.ledger import triggers

_ROWS_AT_ONCE = 1000


@contextmanager
def opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """A SQLite file as a database that Django knows, in this thread only."""
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}
    file = DatabaseWrapper(connections.configure_settings({"default": config})["default"], "backup")
    connections[file.alias] = file
    try:
        yield file
    finally:
        file.close()
        del connections[file.alias]


def bring_up_to_date(database: BaseDatabaseWrapper) -> None:
    # Django's own command: ours would wait for its turn, and back up first.
    call_command(migrate.Command(), database=database.alias, verbosity=0, skip_checks=True)


def copy(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Makes the target what the source is at one moment, in one transaction."""
    if source.vendor == target.vendor == "sqlite":
        source.ensure_connection()
        target.ensure_connection()
        with target.wrap_database_errors:
            source.connection.backup(target.connection)
        return
    bring_up_to_date(target)
    with transaction.atomic(source.alias), transaction.atomic(target.alias):
        if source.vendor == "postgresql":
            _execute(source, ["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"])
        _replace_rows(source, target)


def _replace_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    models = [each for each in apps.get_models(include_auto_created=True) if not each._meta.proxy]
    triggers.remove(target.alias)
    _execute(target, target.ops.sql_flush(no_style(), [each._meta.db_table for each in models]))
    for model in models:
        _insert_rows(model, source, target)
    _execute(target, target.ops.sequence_reset_sql(no_style(), models))
    target.check_constraints()
    triggers.install(target.alias)


def _insert_rows(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    # Not bulk_create, which would stamp `auto_now` fields afresh.
    fields: list[Any] = list(model._meta.concrete_fields)
    quote = target.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    stored = model._base_manager.using(source.alias).order_by()
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(_ROWS_AT_ONCE)
    )
    with target.cursor() as cursor:
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            cursor.executemany(insert, some)


def _execute(database: BaseDatabaseWrapper, statements: list[str]) -> None:
    with database.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
