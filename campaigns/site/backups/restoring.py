"""Puts a backup back. It is checked and upgraded in a copy before the install is touched."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from campaigns.models import Campaign, Person
from campaigns.site import database, environment, faults
from campaigns.site.backups import copying, taking
from rules.errors import BadInput, Refusal


class WouldOverwrite(Refusal):
    code = "would_overwrite"

    def __init__(self) -> None:
        super().__init__(
            "This install already holds data. To replace all of it, run this again with "
            "--replace; a copy of it is kept first."
        )


def restore(path: Path, *, may_replace: bool) -> Path | None:
    """Returns where what was replaced has been kept, if there was anything."""
    with TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        draft = _copy_with_its_log(path, Path(scratch, "backup"))
        with copying.opened(draft) as file:
            _check(file, path)
            key = _remove_key(file)
            copying.bring_up_to_date(file)
        with database.taking_turns():
            kept = _make_room(may_replace)
            with copying.opened(draft) as file:
                copying.copy(file, connections[DEFAULT_DB_ALIAS])
            key_file = environment.write_key(Path(scratch), key)
            key_file.replace(settings.DATA_DIR / key_file.name)
    return kept


def _copy_with_its_log(path: Path, draft: Path) -> Path:
    """A database that was not stopped cleanly has its latest writes in a log beside it."""
    shutil.copyfile(path, draft)
    if (log := Path(f"{path.resolve()}-wal")).exists():
        shutil.copyfile(log, f"{draft}-wal")
    return draft


def _check(file: BaseDatabaseWrapper, path: Path) -> None:
    refusal = BadInput(f"{path} is not a Boonkeeper backup, or is damaged. Nothing was changed.")
    try:
        with file.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            if cursor.fetchone() != ("ok",) or not database.is_set_up(file):
                raise refusal
    except DatabaseError as error:
        raise refusal from error
    database.require_not_newer(file)


def _remove_key(file: BaseDatabaseWrapper) -> str:
    # A plain copy of a database file can be restored too, and has no key.
    if taking.KEY_TABLE not in file.introspection.table_names():
        return settings.SECRET_KEY
    with file.cursor() as cursor:
        cursor.execute(f"SELECT secret_key FROM {taking.KEY_TABLE}")
        key: str = cursor.fetchone()[0]
        cursor.execute(f"DROP TABLE {taking.KEY_TABLE}")
    return key


def _make_room(may_replace: bool) -> Path | None:
    # A SQLite file is replaced whole, but PostgreSQL would keep the newer version's tables.
    if connection.vendor == "postgresql" and database.is_newer(connection):
        raise BadInput(
            "This database was saved by a newer Boonkeeper. To go back to this one, restore "
            "into an empty database. Nothing was changed."
        )
    try:
        if not _holds_data():
            return None
        if may_replace:
            return taking.take_automatic("before-restore")
    except DatabaseError as error:
        if not faults.is_damage(error):
            raise
        if may_replace:
            return _set_damaged_files_aside()
    raise WouldOverwrite


def _holds_data() -> bool:
    return database.is_set_up(connection) and (Campaign.objects.exists() or Person.objects.exists())


def _set_damaged_files_aside() -> Path:
    connection.close()
    damaged = Path(connection.settings_dict["NAME"])
    aside = Path(mkdtemp(prefix="damaged-", dir=damaged.parent))
    for part in damaged.parent.glob(f"{damaged.name}*"):
        part.replace(aside / part.name)
    return aside
