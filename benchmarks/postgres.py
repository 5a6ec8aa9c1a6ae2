"""A throwaway PostgreSQL on loopback, which a benchmark is free to restart."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.installs import free_port


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._port = free_port()
        self._password = secrets.token_hex()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        self.url = f"postgres://bench:{self._password}@127.0.0.1:{self._port}/postgres"

    def create(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        (self._folder / "password").write_text(self._password)
        self._run("initdb", "-U", "bench", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8")

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--log=log", "--options", options)

    def new_database(self):
        """The URL of an empty one beside the first."""
        name = f"bench_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url.removesuffix("postgres") + name

    def crash(self):
        """Stops without a checkpoint, so the next start must recover from the log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program, *arguments):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        path = shutil.which(program, path=os.pathsep.join(map(str, [*debian, *os.get_exec_path()])))
        if not path:
            raise SystemExit("This needs PostgreSQL's programs: `sudo apt install postgresql`.")
        command = [path, "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def running():
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(Path(folder))
        postgres.create()
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()
