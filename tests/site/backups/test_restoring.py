import io
import json
import sqlite3
import subprocess
from contextlib import closing

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from campaigns import demo
from campaigns.models import Entry
from campaigns.site.backups import taking
from tests.installs import Install


def alter(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def rows(dump):
    return sorted(json.loads(dump), key=lambda row: (row["model"], str(row["pk"])))


@pytest.mark.exhaustive
def test_everything_moves_to_a_new_install_with_the_secret_key(install, tmp_path):
    demo.play()
    taking.take(tmp_path / "all")
    install.output_of("restore", tmp_path / "all")

    call_command("dumpdata", stdout=(here := io.StringIO()))
    assert rows(install.output_of("dumpdata")) == rows(here.getvalue())
    assert (install.folder / "secret-key").read_text().strip() == settings.SECRET_KEY


def test_data_is_not_overwritten_unasked(table, backup):
    table.give(table.mara, 5)
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", backup)
    assert table.balance(table.mara) == 17


def test_replacing_keeps_a_copy_and_play_goes_on(table, backup):
    table.give(table.mara, 5)
    call_command("restore", backup, "--replace")
    assert table.balance(table.mara) == 12
    table.spend(table.mara, "reroll")
    with pytest.raises(DatabaseError, match="never edited"):
        Entry.objects.update(amount=1)

    (kept,) = taking.folder().glob("before-restore-*")
    call_command("restore", kept, "--replace")
    assert table.balance(table.mara) == 17


@pytest.mark.exhaustive
def test_a_backup_from_an_older_version_is_upgraded(table, backup):
    alter(backup, "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
    call_command("restore", backup, "--replace")
    assert table.client(table.mara).get(table.url("revision")).status_code == 200


FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'campaigns', '9999_x', '2099-01-01')"


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "not a Boonkeeper backup"),
        (lambda path: path.write_text("holder,balance\n" * 99), "not a Boonkeeper backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-9000]), "or is damaged"),
        (lambda path: alter(path, FROM_THE_FUTURE), "newer Boonkeeper"),
    ],
)
def test_an_unusable_file_changes_nothing(table, backup, spoil, words):
    table.give(table.mara, 5)
    spoil(backup)
    with pytest.raises(CommandError, match=words):
        call_command("restore", backup, "--replace")
    assert table.balance(table.mara) == 17


@pytest.fixture
def newer_data(table, backup):
    table.give(table.mara, 5)
    recorder = MigrationRecorder(connection)
    recorder.record_applied("campaigns", "9999_x")
    yield
    recorder.record_unapplied("campaigns", "9999_x")


@pytest.mark.only_on("sqlite")
def test_a_backup_takes_an_install_back_from_a_newer_version(table, backup, newer_data):
    call_command("restore", backup, "--replace")
    call_command("audit")
    assert table.balance(table.mara) == 12


@pytest.mark.only_on("postgresql")
def test_going_back_on_postgresql_asks_for_an_empty_database(table, backup, newer_data):
    with pytest.raises(CommandError, match="into an empty database"):
        call_command("restore", backup, "--replace")
    assert table.balance(table.mara) == 17


@pytest.mark.only_on("sqlite")
def test_a_damaged_database_is_set_aside(backup, tmp_path):
    install = Install(tmp_path)
    (tmp_path / "boonkeeper.sqlite3").write_text("scrambled" * 999)
    assert "restore --replace" in install.run("migrate").stderr
    install.output_of("restore", backup, "--replace")
    (aside,) = tmp_path.glob("damaged-*/boonkeeper.sqlite3")
    assert aside.read_text() == "scrambled" * 999
    assert "Mara" in install.output_of("dumpdata", "campaigns.Player")


@pytest.mark.exhaustive
def test_a_backup_can_be_piped_in(backup, install):
    with install.start("restore", "-", stdin=subprocess.PIPE) as process:
        process.communicate(backup.read_bytes())
    assert process.returncode == 0
    assert "Mara,player-points,12" in install.output_of("balances", "The Salt Road")
