import shutil

import pytest

from campaigns.site.backups import taking


@pytest.fixture(autouse=True)
def _no_automatic_backups_yet(committed_db):
    shutil.rmtree(taking.folder(), ignore_errors=True)


@pytest.fixture
def backup(table, tmp_path):
    """A backup from when Mara held 12 points."""
    table.give(table.mara, 12)
    taking.take(tmp_path / "tuesday 龍.backup")
    return tmp_path / "tuesday 龍.backup"
