"""Migrating takes several seconds, so each run on SQLite starts from a copy of the last result."""

import os
import shutil
from hashlib import sha256

import django
import pytest
from django.db import connection

from tests.installs import ROOT


@pytest.fixture(scope="session")
def migrated_copy():
    """Where it is kept, under a name that changes with whatever shapes it. None on PostgreSQL."""
    if connection.vendor != "sqlite":
        return None
    sources = sorted(ROOT.glob("campaigns/migrations/*.py"))
    sources += [ROOT / "campaigns/ledger/triggers.py", ROOT / "requirements.txt"]
    digest = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    return ROOT / ".pytest_cache" / f"migrated-{django.__version__}-{digest[:16]}.sqlite3"


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings, migrated_copy):
    if not (migrated_copy and migrated_copy.exists()):
        return False
    shutil.copyfile(migrated_copy, connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker, migrated_copy):
    if migrated_copy and not migrated_copy.exists():
        migrated_copy.parent.mkdir(exist_ok=True)
        # Another process may be doing the same, or about to read it.
        unfinished = migrated_copy.with_suffix(f".{os.getpid()}")
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(unfinished)])
        unfinished.replace(migrated_copy)
