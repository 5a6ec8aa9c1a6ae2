"""Runs Boonkeeper as a host does: in its own processes, on loopback. Benchmarks use this too."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import httpx

ROOT = Path(__file__).resolve().parents[1]
# CI sets BOONKEEPER_COMMAND to try the installed wheel in place of the checkout.
_INSTALLED = os.environ.get("BOONKEEPER_COMMAND")
COMMAND = [_INSTALLED] if _INSTALLED else [sys.executable, str(ROOT / "manage.py")]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting for {condition.__qualname__}")
        time.sleep(0.02)
    return result


def url_of(database):
    """The DATABASE_URL for one of Django's database settings."""
    name, user, password, host, port = (
        quote(str(database[key]), safe="") for key in ("NAME", "USER", "PASSWORD", "HOST", "PORT")
    )
    if database["ENGINE"].endswith("sqlite3"):
        return f"sqlite:///{name}"
    return f"postgres://{user}:{password}@{host}:{port}/{name}"


class Install:
    """A data folder, and the environment variables that go with it."""

    def __init__(self, folder, **variables):
        self.folder = Path(folder)
        own = {"BOONKEEPER_DATA_DIR": str(folder), "DATABASE_URL": "", "BOONKEEPER_URL": ""}
        self.environment = os.environ | own | variables

    def start(self, *arguments, **options):
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, cwd=tempfile.gettempdir(), **options)

    def run(self, *arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with self.start(*arguments, stdin=subprocess.DEVNULL, **pipes) as process:
            try:
                printed = process.communicate(timeout=300)
            finally:
                process.kill()
        return subprocess.CompletedProcess(arguments, process.returncode, *printed)

    def output_of(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextmanager
    def serving(self, *arguments, port=None):
        with tempfile.TemporaryDirectory() as scratch:
            server = Server(self, arguments, port or free_port(), Path(scratch, "log"))
            try:
                wait_until(server.is_up)
                yield server
            finally:
                server.stop()


class Server:
    def __init__(self, install, arguments, port, log_file):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self._log_file = log_file
        with log_file.open("wb") as log:
            self.process = install.start(
                "serve", "--port", port, *arguments, stdout=log, stderr=log
            )

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8")

    def client(self, **options):
        return httpx.Client(base_url=self.url, trust_env=False, timeout=30, **options)

    def is_up(self):
        assert self.process.poll() is None, self.log
        with suppress(httpx.TransportError):
            answer = httpx.get(f"{self.url}/healthz", trust_env=False, verify=False)
            return answer.status_code == 200
        return False

    def stop(self, sign=signal.SIGTERM):
        self.process.send_signal(sign)
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()


def sharing_this_database(**variables):
    """An install on the database and secret key that Django is using in this process."""
    from django.conf import settings
    from django.db import connection

    return Install(settings.DATA_DIR, DATABASE_URL=url_of(connection.settings_dict), **variables)


def cookies_of(person):
    """Signs the person in on a new device."""
    from tests.table import signed_in

    return {name: cookie.value for name, cookie in signed_in(person).cookies.items()}
