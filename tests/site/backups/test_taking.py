import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from pathlib import PureWindowsPath
from threading import Event

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from campaigns.site import housekeeping
from campaigns.site.backups import taking
from tests.installs import wait_until

UNBALANCED = """SELECT count(*) FROM campaigns_account a
    WHERE balance != (SELECT sum(amount) FROM campaigns_entry WHERE account_id = a.id)"""


def ask(path, query):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(query).fetchone()[0]


def test_a_backup_is_one_private_file(backup):
    assert list(backup.parent.iterdir()) == [backup]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


@pytest.mark.exhaustive
def test_a_backup_taken_during_play_shows_one_moment(table, backup):
    taken = Event()

    def play():
        with closing(connection):
            for _ in range(5000):
                table.give(table.mara, 1)
                if taken.is_set():
                    break

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        wait_until(lambda: table.balance(table.mara) > 12)
        try:
            call_command("backup", backup)
        finally:
            taken.set()
        playing.result()
    assert ask(backup, UNBALANCED) == 0
    assert ask(backup, "SELECT max(balance) FROM campaigns_account") > 12


@pytest.mark.parametrize(
    ("name", "words"), [("notes", "is not a backup"), (".", "is a folder"), ("a/b", "no folder")]
)
def test_a_backup_overwrites_nothing_else(tmp_path, name, words):
    (tmp_path / "notes").write_text("The duke did it.")
    with pytest.raises(CommandError, match=words):
        call_command("backup", tmp_path / name)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["The duke did it."]


def test_sqlite_opens_a_backup_by_its_windows_network_path(backup, monkeypatch):
    """Here, that path is only an odd name for a file."""
    path = PureWindowsPath(r"\\nas\games\100% #1?.backup")
    monkeypatch.chdir(backup.parent)
    backup.rename(str(path))
    with closing(sqlite3.connect(taking.read_only_uri(path), uri=True)) as file:
        assert file.execute("SELECT max(balance) FROM campaigns_account").fetchone() == (12,)


@pytest.mark.only_on("sqlite")
def test_a_backup_never_overwrites_the_database():
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", connection.settings_dict["NAME"])


@pytest.mark.only_on("sqlite")
def test_one_backup_is_made_a_day_and_the_latest_are_kept(monkeypatch):
    monkeypatch.setitem(taking.KEPT, "daily", 2)
    midnight = timezone.now().replace(year=2030, month=1, day=1, hour=0)
    for hours in (0, 24, 48, 49):
        monkeypatch.setattr(timezone, "now", lambda hours=hours: midnight + timedelta(hours=hours))
        housekeeping.do_a_round()
    kept = sorted(each.name[:19] for each in taking.folder().iterdir())
    assert kept == ["daily-2030-01-02-00", "daily-2030-01-03-00"]


@pytest.mark.only_on("sqlite")
@pytest.mark.exhaustive
def test_a_backup_is_made_before_an_upgrade_and_only_then(install):
    install.output_of("migrate", "campaigns")
    assert not (install.folder / "backups").exists()
    with install.serving():
        (before,) = install.folder.glob("backups/before-upgrade-*")
    assert ask(before, "SELECT count(*) FROM django_migrations WHERE app = 'sessions'") == 0
    assert "Backed up" not in install.output_of("migrate")
