"""Tells faults of the machine, which the host can mend, from bugs, which deserve a traceback."""

import errno
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from django.db import InterfaceError, OperationalError, connection

from campaigns.site.environment import SetupError


@dataclass(frozen=True)
class Fault:
    """Why a request got no proper answer, as a visitor is told it."""

    status: HTTPStatus
    code: str
    title: str
    advice: str


DISK_FULL = Fault(
    HTTPStatus.INSUFFICIENT_STORAGE,
    "disk_full",
    "The server's disk is full",
    "That was not saved, and everything from before is safe. "
    "Ask the host to free some space, then try again.",
)
DATABASE_AWAY = Fault(
    HTTPStatus.SERVICE_UNAVAILABLE,
    "database_unavailable",
    "The database is not answering",
    "Try again in a moment: sending the same thing twice never counts twice. "
    "If this goes on, tell the host.",
)
READ_ONLY = Fault(
    DATABASE_AWAY.status,
    DATABASE_AWAY.code,
    "The database is read-only",
    "Nothing can be saved until the host mends that, and everything from before is safe. "
    "The host's Server page says how.",
)
BUG = Fault(
    HTTPStatus.INTERNAL_SERVER_ERROR,
    "server_error",
    "Something went wrong",
    "The fault is Boonkeeper's, not yours, and nothing was left half saved. "
    "Try again; if it happens again, the host will find the cause in the server's log.",
)

_POSTGRESQL_DISK_FULL = "53100"
_POSTGRESQL_READ_ONLY = {"25006", "42501"}  # The server is, or this user may not write.
_SQLITE_FULL = {"SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"}
_SQLITE_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_SQLITE_BUG = "SQLITE_ERROR"


def diagnose(error: BaseException | None) -> Fault | None:
    causes = list(_causes(error))
    if any(map(_is_out_of_space, causes)):
        return DISK_FULL
    if any(map(_is_read_only, causes)):
        return READ_ONLY
    if is_damage(error) or any(map(_is_database_trouble, causes)):
        return DATABASE_AWAY
    return None


def is_damage(error: BaseException | None) -> bool:
    return any(_sqlite_name(cause).startswith(_SQLITE_DAMAGED) for cause in _causes(error))


def for_the_host(error: BaseException) -> str | None:
    """One line for a terminal or a log, or None if the error is a bug."""
    if isinstance(error, SetupError):
        return str(error)
    fault, detail = diagnose(error), str(error).strip().partition("\n")[0]
    if fault is DISK_FULL:
        return "The disk is full, so nothing was saved. Free some space and try again."
    if fault is READ_ONLY:
        return f"The database is read-only ({detail}). {how_to_allow_writing()}"
    if is_damage(error):
        return f"The database is damaged ({detail}). Put a backup back with `restore --replace`."
    if any(_sqlite_name(cause).startswith("SQLITE_CANTOPEN") for cause in _causes(error)):
        return f"Cannot use the database: {detail}. {how_to_allow_writing()}"
    if fault is DATABASE_AWAY:
        return f"Cannot use the database: {detail}"
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}."
    return None


def how_to_allow_writing() -> str:
    if connection.vendor == "postgresql":
        return "Check that DATABASE_URL names the primary server, and a user who owns the tables."
    folder = Path(connection.settings_dict["NAME"]).parent
    return (
        f"Let the user who runs Boonkeeper write to {folder} and every file in it, "
        "then start Boonkeeper again."
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    # A rollback that fails on a full disk raises its own error over the one that matters.
    while error is not None:
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _sqlite_name(error: BaseException) -> str:
    return getattr(error, "sqlite_errorname", "")


def _is_out_of_space(error: BaseException) -> bool:
    return (
        _sqlite_name(error) in _SQLITE_FULL
        or getattr(error, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        or getattr(error, "errno", None) in {errno.ENOSPC, errno.EDQUOT}
    )


def _is_read_only(error: BaseException) -> bool:
    return (
        _sqlite_name(error).startswith("SQLITE_READONLY")
        or getattr(error, "sqlstate", None) in _POSTGRESQL_READ_ONLY
    )


def _is_database_trouble(error: BaseException) -> bool:
    # SQLite calls a mistake in a query "operational" too.
    return (
        isinstance(error, OperationalError | InterfaceError | sqlite3.OperationalError)
        and _sqlite_name(error.__cause__ or error) != _SQLITE_BUG
    )
