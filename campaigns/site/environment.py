"""Reads the environment variables that configure an install."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from platformdirs import user_data_path

PAGE_THREADS = 4
WRITE_THREADS = 3
PASSWORD_THREADS = 1
# On SQLite. Far longer than the largest restore or import keeps the lock.
WRITE_WAIT_SECONDS = 120

_KEY_FILE = "secret-key"


class SetupError(Exception):
    """The install cannot run as it is set up. The message is one line that says what to change."""


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def data_folder() -> Path:
    chosen = variable("BOONKEEPER_DATA_DIR") or user_data_path("boonkeeper", appauthor=False)
    return Path(chosen).expanduser().absolute()


@contextmanager
def throwaway_install() -> Iterator[None]:
    """Points this process, and those it starts, at data that is deleted afterwards."""
    with tempfile.TemporaryDirectory(prefix="boonkeeper-", ignore_cleanup_errors=True) as folder:
        os.environ.update(BOONKEEPER_DATA_DIR=folder, BOONKEEPER_THROWAWAY="1", DATABASE_URL="")
        yield


def secret_key(folder: Path) -> str:
    """The install's key, made along with the data folder on first use."""
    path = folder / _KEY_FILE
    try:
        if not path.exists():
            _create_key(path)
        key = path.read_text(encoding="ascii", errors="ignore").strip()
    except OSError as error:
        raise SetupError(
            f"Cannot use the data folder {folder}: {error.strerror}. "
            "Set BOONKEEPER_DATA_DIR to a folder that you can write to."
        ) from error
    if not key:
        raise SetupError(f"{path} is empty. Restore it from a backup, or delete it for a new one.")
    return key


def write_key(folder: Path, key: str) -> Path:
    path = folder / _KEY_FILE
    path.touch(mode=0o600)
    with path.open("w", encoding="ascii") as file:
        print(key, file=file, flush=True)
        os.fsync(file.fileno())
    return path


def _create_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = write_key(Path(scratch), secrets.token_urlsafe(50))
        try:
            # A link never replaces a file, so processes that start together share one key.
            os.link(draft, path)
        except OSError:
            if not path.exists():  # A memory stick's file system has no links.
                draft.replace(path)


def public_url() -> str:
    """BOONKEEPER_URL as a browser would send it for an origin, or "" if it is not set."""
    typed = variable("BOONKEEPER_URL")
    return as_origin(typed, "BOONKEEPER_URL") if typed else ""


def as_origin(typed: str, setting: str) -> str:
    advice = f"{setting} must look like https://games.example.org, with no path: got {typed}"
    try:
        url = urlsplit(typed.lower())
        default_port = url.port == {"http": 80, "https": 443}[url.scheme]
    except (KeyError, ValueError):
        raise SetupError(advice) from None
    if not url.hostname or url.path.strip("/") or url.query or url.username or " " in url.netloc:
        raise SetupError(advice)
    return f"{url.scheme}://{url.netloc.rpartition(':')[0] if default_port else url.netloc}"


def database(folder: Path) -> dict[str, Any]:
    url = variable("DATABASE_URL")
    if not url:
        return _sqlite(folder / "boonkeeper.sqlite3")
    advice = "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME."
    try:
        config = dict(dj_database_url.parse(url))
    except ValueError:
        raise SetupError(advice) from None
    if config["ENGINE"] == "django.db.backends.sqlite3":
        return _sqlite(Path(str(config["NAME"])).absolute())
    if config["ENGINE"] != "django.db.backends.postgresql" or not config["NAME"]:
        raise SetupError(advice)
    return _postgresql(config)


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Writers queue for the lock up front, instead of failing when they race.
            "transaction_mode": "IMMEDIATE",
            "timeout": WRITE_WAIT_SECONDS,
            # Without recursive triggers, INSERT OR REPLACE would slip past the ledger's guards.
            # Each thread has a page cache of its own, and any other thread's write empties it.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA recursive_triggers=ON; "
                "PRAGMA cache_size=-500"
            ),
        },
    }


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    pool = {
        "min_size": 1,
        # One for each thread, one for all the live streams, one for housekeeping,
        # two for the Discord bot and one for the feed.
        "max_size": PAGE_THREADS + WRITE_THREADS + PASSWORD_THREADS + 5,
        "timeout": 5,
        # Left to itself, the pool backs off for minutes and so outlasts the outage.
        "reconnect_timeout": 2,
    }
    # Only `@prepared` queries are sent in a form that the threshold applies to.
    options = {"connect_timeout": 5, "pool": pool, "prepare_threshold": 0}
    options |= config.get("OPTIONS", {})
    return {**config, "ENGINE": "campaigns.site.postgresql", "OPTIONS": options}
