"""The demo campaign on a database and a server of its own, reached only as a browser would."""

import json
import re
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from uuid import uuid4

from tests.installs import Install, Server


class Browser:
    """One person, signed in by their link. It finds its addresses on their home page."""

    def __init__(self, client, link):
        self.client = client
        client.get(link).raise_for_status()
        self.home = client.post(link, data=self._form(), follow_redirects=True).url.path

    def find(self, pattern):
        return re.search(pattern, self.get(self.home).text)[1]

    def get(self, path):
        return self.client.get(path).raise_for_status()

    def tap(self, path, **fields):
        """Posts as a button does, and gives the toast that answers."""
        response = self.post(path, **fields)
        assert "saved" in response.headers["HX-Trigger"]
        return response.text

    def post(self, path, **fields):
        sent = self._form() | fields
        return self.client.post(path, data=sent, headers={"HX-Request": "true"}).raise_for_status()

    def _form(self):
        return {"csrfmiddlewaretoken": self.client.cookies["csrftoken"], "key": uuid4().hex}


@dataclass
class Demo:
    server: Server
    gm: Browser
    players: list[Browser]
    seconds_to_make: float


@contextmanager
def serving(postgres, *flags):
    """`flags` are those of the `demo` command."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        install = Install(folder, DATABASE_URL=postgres.new_database() if postgres else "")
        install.output_of("migrate")
        began = time.perf_counter()
        people = json.loads(install.output_of("demo", *flags, "--json"))["people"]
        seconds = time.perf_counter() - began
        server = stack.enter_context(install.serving("--settings", "benchmarks.settings"))
        gm, *players = (
            Browser(stack.enter_context(server.client()), person["sign_in"]) for person in people
        )
        yield Demo(server, gm, players, seconds)
