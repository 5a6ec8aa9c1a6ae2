"""Whether the database is there and fits this version, and whose turn it is to change it."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from typing import Any

import django
from django.conf import settings
from django.db import DatabaseError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader

from campaigns.ledger import one_writer
from campaigns.site.environment import SetupError

_ADVISORY_LOCK = int.from_bytes(b"boonkeep")
_SECONDS_TO_WAIT_FOR_TURN = 3600
_WRITE_NOTHING = "UPDATE django_migrations SET name = name WHERE 1 = 0"


def allow_large_inserts(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """Django 5 assumes SQLite's old limit of 999 values, and so saves 41 events to a query."""
    if connection.vendor == "sqlite" and django.VERSION < (6, 0):
        features: Any = connection.features
        most = connection.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
        features.max_query_params = most


def require_reachable() -> None:
    """Connects without the pool, which would wait and then hide the reason for a failure."""
    if connection.vendor == "postgresql" and connection.connection is None:
        backend: Any = connection
        with connection.wrap_database_errors:
            backend.Database.connect(**connection.get_connection_params()).close()


def require_ready() -> None:
    require_reachable()
    require_not_newer(connection)
    if is_behind():
        raise SetupError("The database is not set up for this version yet. Run `migrate` first.")


def require_writable() -> None:
    """Raises what a write would, but changes nothing and waits for no other writer."""
    with one_writer.unless_busy(), connection.cursor() as cursor:
        cursor.execute(_WRITE_NOTHING)


def would_write_now() -> bool:
    """False if the database is read-only, or another writer has it."""
    with suppress(DatabaseError), one_writer.unless_busy(), connection.cursor() as cursor:
        cursor.execute(_WRITE_NOTHING)
        return True
    return False


def is_writable() -> bool:
    try:
        require_writable()
    except DatabaseError:
        return False
    return True


def is_newer(database: BaseDatabaseWrapper) -> bool:
    loader = MigrationLoader(database)
    unknown = set(loader.applied_migrations) - set(loader.disk_migrations)
    return any(app == "campaigns" for app, _ in unknown)


def require_not_newer(database: BaseDatabaseWrapper) -> None:
    if is_newer(database):
        raise SetupError("That data was saved by a newer Boonkeeper. Upgrade this one first.")


def is_behind() -> bool:
    loader = MigrationLoader(connection)
    return not set(loader.graph.nodes) <= set(loader.applied_migrations)


def is_set_up(database: BaseDatabaseWrapper) -> bool:
    return "campaigns_campaign" in database.introspection.table_names()


def checkpoint() -> bool:
    """Moves SQLite's write-ahead log into its file. False if another program is in the way.

    SQLite does this as the last connection closes, but the page threads never close theirs.
    """
    if connection.vendor != "sqlite":
        return True
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        is_blocked, *_ = cursor.fetchone()
    return not is_blocked


def disconnect() -> None:
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()


def taking_turns() -> AbstractContextManager[None]:
    """Holds off other processes that would migrate. A killed process gives up its turn."""
    return _advisory_lock() if connection.vendor == "postgresql" else _file_lock()


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


@contextmanager
def _file_lock() -> Iterator[None]:
    # An empty SQLite file is the one file lock that the standard library has on every system.
    path = settings.DATA_DIR / "migrate.lock"
    with closing(sqlite3.connect(path, timeout=_SECONDS_TO_WAIT_FOR_TURN)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
