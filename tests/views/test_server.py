import os
import shutil
import time
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from campaigns import __version__
from campaigns.models import Person
from campaigns.site.backups import taking

PUBLIC = "games.example.org"
# As uvicorn hands on a request from a proxy that it trusts.
PROXIED = {
    "HTTP_HOST": PUBLIC,
    "HTTP_X_FORWARDED_PROTO": "https",
    "HTTP_X_FORWARDED_FOR": "203.0.113.9",
    "REMOTE_ADDR": "203.0.113.9",
}


@pytest.fixture(autouse=True)
def _a_sound_install(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.PUBLIC_URL = tmp_path, f"https://{PUBLIC}"
    settings.ALLOWED_HOSTS = ["*"]
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    taking.folder().mkdir()
    (taking.folder() / "daily-1.backup").touch()
    (tmp_path / "last-backup").touch()
    leave_free(monkeypatch, 2**30)


@pytest.fixture
def host(table):
    client = table.client(table.gm)
    Person.objects.update(is_host=True)
    return client


def leave_free(monkeypatch, size):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=size))


def faults(host, request=PROXIED):
    findings = host.get("/server", **request).context["findings"]
    return {each.subject: f"{each.state} {each.remedy}" for each in findings if each.remedy}


def test_all_is_well_behind_a_good_proxy(host):
    assert faults(host) == {}
    page = host.get("/server", **PROXIED).text
    assert f"Links lead to https://{PUBLIC}." in page
    assert f"Boonkeeper {__version__}" in page
    assert "1.0\N{NO-BREAK SPACE}GB is free" in page


def test_all_is_well_on_the_wifi(host, settings):
    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    assert faults(host, {"HTTP_HOST": "127.0.0.1:8000"}) == {}


def test_links_that_no_phone_can_open_are_a_fault(host, settings):
    settings.PUBLIC_URL = ""
    assert "--lan" in faults(host, {"HTTP_HOST": "127.0.0.1:8000"})["Players' address"]


def test_https_that_the_server_was_not_told_of_is_a_fault(host, settings):
    settings.PUBLIC_URL = ""
    assert f"--url https://{PUBLIC}" in faults(host)["HTTPS"]


@pytest.mark.parametrize(
    ("change", "subject", "words"),
    [
        ({"HTTP_HOST": "127.0.0.1:8000"}, "Proxy", "pass on the `Host` header"),
        ({"HTTP_X_FORWARDED_FOR": ""}, "Proxy", "send the `X-Forwarded-For` header"),
        ({"REMOTE_ADDR": "192.168.16.3"}, "Proxy", "add 192.168.16.3 to `FORWARDED_ALLOW_IPS`"),
        ({"HTTP_X_FORWARDED_PROTO": "http"}, "HTTPS", "send `X-Forwarded-Proto`"),
    ],
)
def test_each_fault_of_a_proxy_says_what_to_do(host, change, subject, words):
    found = faults(host, PROXIED | change)
    assert list(found) == [subject]
    assert words in found[subject]


def test_a_remedy_shows_its_code_and_keeps_the_rest_as_text(host):
    page = host.get("/server", **PROXIED | {"REMOTE_ADDR": "<b>"}).text
    assert "add &lt;b&gt; to <code>FORWARDED_ALLOW_IPS</code>" in page


def test_a_nearly_full_disk_is_a_fault(host, monkeypatch):
    leave_free(monkeypatch, 499 * 2**20)
    assert "Free some space" in faults(host)["Disk space"]


def test_old_backups_are_a_fault(host, tmp_path):
    for file in tmp_path.rglob("*backup"):
        os.utime(file, (0, time.time() - 22 * 24 * 3600))
    assert "3\N{NO-BREAK SPACE}weeks ago" in faults(host)["Backups"]


def test_a_downloaded_backup_is_noted_and_can_be_restored(committed_db, table, host, tmp_path):
    (tmp_path / "last-backup").unlink()
    assert "You have not taken one" in host.get("/server").text
    table.give(table.mara, 12)
    sent = host.get("/server/backup")
    assert "no-store" in sent["Cache-Control"]
    (tmp_path / "kept").write_bytes(sent.getvalue())
    assert "You last took one just now" in host.get("/server").text

    table.give(table.mara, 5)
    call_command("restore", tmp_path / "kept", replace=True)
    assert table.balance(table.mara) == 12


def test_only_the_host_is_shown_the_way_there(table, host):
    for url in (table.url("settings"), "/campaigns"):
        assert 'href="/server"' in host.get(url).text
        assert 'href="/server"' not in table.client(table.mara).get(url).text
