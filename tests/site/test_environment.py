import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaigns.site import environment
from campaigns.site.environment import SetupError


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    folder = tmp_path / "new" / "data"
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(environment.secret_key, [folder] * 8))
    assert keys == {environment.secret_key(folder)}
    assert keys != {environment.secret_key(tmp_path / "other")}
    assert stat.S_IMODE((folder / "secret-key").stat().st_mode) == 0o600


def test_an_emptied_key_is_not_silently_replaced(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(SetupError, match="is empty"):
        environment.secret_key(tmp_path)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", ""),
        (" HTTPS://Games.Example.org/ ", "https://games.example.org"),
        ("https://games.example.org:443", "https://games.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_send_it(monkeypatch, typed, read):
    monkeypatch.setenv("BOONKEEPER_URL", typed)
    assert environment.public_url() == read


@pytest.mark.parametrize(
    "typed", ["games.example.org", "ftp://a.org", "https://", "https://a.org/b", "http://a.org:x"]
)
def test_an_unusable_public_address_is_refused(monkeypatch, typed):
    monkeypatch.setenv("BOONKEEPER_URL", typed)
    with pytest.raises(SetupError, match="BOONKEEPER_URL must look like"):
        environment.public_url()


@pytest.mark.parametrize("url", ["hunter2", "mysql://me:hunter2@db/x", "postgres://me:hunter2@db"])
def test_an_unusable_database_address_is_refused_without_repeating_it(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(SetupError, match="DATABASE_URL must look like") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_sqlite_is_as_careful_when_named_by_address(monkeypatch, tmp_path):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    by_default = environment.database(tmp_path)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/boonkeeper.sqlite3")
    assert environment.database(tmp_path / "elsewhere") == by_default
