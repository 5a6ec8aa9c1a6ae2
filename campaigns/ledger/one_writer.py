"""SQLite has one writer for the whole install. These keep its lock free, or give it back sooner."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections, transaction

_BULK_CACHE_KB = 128_000
_SCHEMA = "SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%'"


def applies() -> bool:
    return connection.vendor == "sqlite"


@contextmanager
def unless_busy() -> Iterator[None]:
    """For a write that can be done without, so that a page which only reads never waits."""
    if not applies():
        yield
        return
    patience = _swap("busy_timeout", 0)
    try:
        yield
    except OperationalError as error:
        if not getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise
    finally:
        _swap("busy_timeout", patience)


@contextmanager
def steady_view() -> Iterator[None]:
    """Queries inside see the data of one moment, and hold up nobody. They must not write."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        # `transaction.atomic` would take the write lock.
        cursor.execute("BEGIN" if applies() else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def make_room() -> None:
    """Keeps a large write's index pages in memory until its commit."""
    if applies():
        usual = _swap("cache_size", -_BULK_CACHE_KB)
        if usual != -_BULK_CACHE_KB:
            transaction.on_commit(lambda: _swap("cache_size", usual))


@contextmanager
def spare_database(path: Path) -> Iterator[None]:
    """Inside, this thread's queries go to a new file, with the same tables and no rows."""
    real = connections[DEFAULT_DB_ALIAS]
    with real.cursor() as cursor:
        schema = [statement for (statement,) in cursor.execute(_SCHEMA)]
    with closing(real.copy()) as spare:
        spare.settings_dict["NAME"] = str(path)
        spare.settings_dict["OPTIONS"]["init_command"] = "PRAGMA synchronous=OFF"
        connections[DEFAULT_DB_ALIAS] = spare
        try:
            with transaction.atomic(), spare.cursor() as cursor:
                for statement in schema:
                    cursor.execute(statement)
            yield
        finally:
            connections[DEFAULT_DB_ALIAS] = real


def _swap(setting: str, value: int) -> int:
    with connection.cursor() as cursor:
        (before,) = cursor.execute(f"PRAGMA {setting}").fetchone()
        cursor.execute(f"PRAGMA {setting} = {value}")
    return int(before)
