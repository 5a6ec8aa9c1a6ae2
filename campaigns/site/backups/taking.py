"""Writes backups: when asked, and by itself into the data folder."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import IO
from urllib.parse import quote

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.utils import timezone

from campaigns.site.backups import copying
from rules.errors import BadInput

KEY_TABLE = "boonkeeper_backup"
KEPT = {"daily": 14, "before-upgrade": 5, "before-restore": 5}

_DRAFT = ".unfinished-backup-"
_DRAFT_LIFE_SECONDS = 3600
_LAST_BY_HAND = "last-backup"


def take(path: Path) -> None:
    """The file appears whole or not at all, and replaces nothing but an earlier backup."""
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent} to put the backup in.")
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Name a file, such as {path / 'boonkeeper.backup'}.")
    if path.exists() and not _may_replace(path):
        raise BadInput(f"{path} already exists and is not a backup. Choose another name.")
    with TemporaryDirectory(prefix=_DRAFT, dir=path.parent) as scratch:
        draft = Path(scratch, "backup")
        draft.touch(mode=0o600)
        with copying.opened(draft) as file:
            copying.copy(connections[DEFAULT_DB_ALIAS], file)
            with file.cursor() as cursor:
                cursor.execute("PRAGMA journal_mode=DELETE")
                cursor.execute(f"CREATE TABLE {KEY_TABLE} (secret_key TEXT NOT NULL)")
                cursor.execute(f"INSERT INTO {KEY_TABLE} VALUES (%s)", [settings.SECRET_KEY])
        draft.replace(path)


def take_by_hand(path: Path) -> None:
    """One that the host asked for. It goes where we cannot see it, so its time is noted."""
    take(path)
    with suppress(OSError):  # A failing data folder is just when a backup must still work.
        Path(settings.DATA_DIR, _LAST_BY_HAND).touch()


def write_to(file: IO[bytes]) -> None:
    with TemporaryDirectory() as scratch:
        take_by_hand(path := Path(scratch, "backup"))
        with path.open("rb") as taken:
            shutil.copyfileobj(taken, file)


def take_automatic(occasion: str) -> Path:
    path = folder() / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}.backup"
    path.parent.mkdir(exist_ok=True)
    take(path)
    _prune(occasion)
    return path


def take_daily() -> None:
    if not any(folder().glob(f"daily-{timezone.now():%Y-%m-%d}-*.backup")):
        take_automatic("daily")


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def last_automatic() -> datetime | None:
    return _latest(folder(), "*.backup")


def last_by_hand() -> datetime | None:
    return _latest(settings.DATA_DIR, _LAST_BY_HAND)


def read_only_uri(path: PurePath) -> str:
    # `as_uri` would put a Windows network path's server where SQLite allows only localhost.
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _latest(place: Path, pattern: str) -> datetime | None:
    times = (datetime.fromtimestamp(each.stat().st_mtime, UTC) for each in place.glob(pattern))
    return max(times, default=None)


def _prune(occasion: str) -> None:
    for old in sorted(folder().glob(f"{occasion}-*.backup"))[: -KEPT[occasion]]:
        old.unlink(missing_ok=True)
    for draft in folder().glob(f"{_DRAFT}*"):  # Left by a process that was killed.
        if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_SECONDS:
            shutil.rmtree(draft, ignore_errors=True)


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with closing(sqlite3.connect(read_only_uri(path.absolute()), uri=True)) as file:
            file.execute(f"SELECT 1 FROM {KEY_TABLE}")
    except sqlite3.DatabaseError:
        return path.stat().st_size == 0
    return True
