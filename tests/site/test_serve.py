"""`serve`, run as a host runs it."""

import os
import pty
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from campaigns.management import terminal
from campaigns.site.environment import PAGE_THREADS
from tests import installs
from tests.installs import Install
from tests.site.live.following import change, following

pytestmark = pytest.mark.exhaustive


def assert_refused(done, words):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert words in line


def stall(server):
    """A phone that loses the Wi-Fi halfway through sending a form."""
    phone = socket.create_connection(("127.0.0.1", server.port))
    phone.sendall(b"POST /admin/login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\na=")
    return phone


def test_a_busy_port_gets_one_line(install):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert_refused(install.run("serve", "--port", taken.getsockname()[1]), "already in use")


def test_an_unusable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "a file").touch()
    assert_refused(Install(tmp_path / "a file" / "data").run("serve"), "Cannot use the data folder")


@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_an_unreachable_database_gets_one_line(tmp_path, command):
    url = f"postgres://me@127.0.0.1:{installs.free_port()}/nothing"
    assert_refused(Install(tmp_path, DATABASE_URL=url).run(command), "Cannot use the database")


def test_a_database_file_that_cannot_be_opened_gets_one_line_with_its_folder(tmp_path):
    (tmp_path / "boonkeeper.sqlite3").mkdir()
    assert_refused(Install(tmp_path).run("serve", "--port", 0), f"write to {tmp_path} and")


def test_a_command_before_the_first_migration_gets_one_line(install, tmp_path):
    assert_refused(install.run("backup", tmp_path / "copy"), "Run `migrate` first")


def test_processes_that_start_together_migrate_in_turn(install):
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(install.output_of, ["migrate"] * 2))
    assert sorted("No migrations to apply" in output for output in outputs) == [False, True]


def test_the_first_run_link_is_shown_on_a_terminal_and_never_logged(committed_db):
    install = installs.sharing_this_database()
    with install.serving() as server:
        assert "/join/" not in server.log
        assert "host_link" in server.log
    ours, theirs = pty.openpty()
    with install.start("serve", "--port", 0, stdout=theirs) as process, os.fdopen(ours) as screen:
        os.close(theirs)
        try:
            assert any(re.search(r"http://127.0.0.1:\d+/join/\S+", line) for line in screen)
        finally:
            process.terminate()


def test_the_demo_prints_ways_in_and_leaves_nothing_behind(install, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    install.environment["TMPDIR"] = str(scratch)
    with install.serving("--demo") as server, server.client() as client:
        links = re.findall(r"http://\S+/join/\S+", server.log)
        assert [client.get(link).status_code for link in links] == [200] * 6
        assert list(scratch.iterdir())
    assert not list(scratch.iterdir())
    assert not install.folder.exists()


def test_lan_prints_a_code_for_phones(committed_db):
    with installs.sharing_this_database().serving("--lan", "--host", "127.0.0.1") as server:
        assert "▀▀▀" in server.log
        assert server.url in server.log


def test_on_a_terminal_the_code_has_its_own_colours_whatever_the_theme(committed_db):
    install, (ours, theirs) = installs.sharing_this_database(), pty.openpty()
    arguments = ("serve", "--lan", "--host", "127.0.0.1", "--port", 0)
    with install.start(*arguments, stdout=theirs) as process, os.fdopen(ours) as screen:
        os.close(theirs)
        try:
            assert next(line for line in screen if "█" in line).startswith(terminal.WHITE_ON_BLACK)
        finally:
            process.terminate()


def test_url_overrides_the_variable_in_every_worker_and_in_later_commands(committed_db):
    install = installs.sharing_this_database(BOONKEEPER_URL="https://old.example.org")
    with (
        install.serving("--url=https://Den.example.org/", "--workers", 2) as server,
        server.client(headers={"Host": "den.example.org"}) as client,
    ):
        assert client.get("/account").headers["Location"] == "https://den.example.org/account"
    assert "https://den.example.org/join/" in installs.sharing_this_database().output_of(
        "host_link"
    )


def test_a_wifi_url_without_lan_is_warned_of(committed_db):
    port = installs.free_port()
    install = installs.sharing_this_database()
    with install.serving("--url", f"http://den.local:{port}", port=port) as server:
        assert "unless you add --lan" in server.log


def test_an_unusable_url_gets_one_line(install):
    assert_refused(install.run("serve", "--url", "den.example.org"), "--url must look like")


def test_stalled_phones_hold_up_nobody(server):
    with ExitStack() as phones, server.client() as client:
        for _ in range(2 * PAGE_THREADS):
            phones.enter_context(stall(server))
        assert client.get("/healthz", timeout=10).text == "ok"


def test_too_big_an_upload_is_told_the_limit(server):
    with server.client() as client:
        response = client.post("/", files={"file": bytes(13 * 2**20)})
    assert response.status_code == 413
    assert "12 MB" in response.text


@pytest.mark.sample
def test_the_request_log_holds_no_token(server):
    with server.client() as client:
        client.get("/join/abc.SECRET?token=SECRET", headers={"Authorization": "Bearer SECRET"})
    assert "GET /join/[hidden] " in server.log
    assert "SECRET" not in server.log


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_ends_open_streams_and_exits_cleanly(committed_db, table, workers):
    revision = change(table.campaign, display_token="screen")
    with (
        installs.sharing_this_database().serving("--workers", workers) as server,
        server.client() as screen,
        following(screen, "/display/screen/live") as revisions,
        closing(stall(server)),
    ):
        assert next(revisions) == revision
        assert server.stop(signal.SIGINT) == 0
        assert list(revisions) == []
        assert "Traceback" not in server.log


def test_workers_do_not_outlive_a_killed_server(committed_db):
    def is_port_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    with installs.sharing_this_database().serving("--workers", 2) as server:
        server.stop(signal.SIGKILL)
        assert installs.wait_until(is_port_free)


def test_commands_print_links_to_the_port_that_is_served(committed_db):
    install = installs.sharing_this_database()
    with install.serving() as server, server.client() as client:
        (link,) = re.findall(r"http\S+", install.output_of("host_link"))
        assert link.startswith(f"{server.url}/join/")
        assert "Become the host" in client.get(link).text
