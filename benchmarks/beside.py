"""A table at play, which notes how long it is kept waiting."""

import secrets
import threading
import time
from contextlib import contextmanager
from uuid import uuid4

from tests.installs import cookies_of
from tests.table import Table, claim

PAUSE_SECONDS = 0.2


def browser(server, player):
    csrf = secrets.token_hex(16)
    cookies = cookies_of(claim(player)) | {"csrftoken": csrf}
    client = server.client(cookies=cookies, headers={"X-CSRFToken": csrf})
    client.timeout = 600
    return client


class TableAtPlay:
    """One player reads pages and another spends, in a campaign of their own."""

    def __init__(self, server):
        table = Table()
        table.start()
        table.give(table.mara, 1_000_000)
        reader, spender = browser(server, table.jun), browser(server, table.mara)
        pages = [table.url("home"), table.url("table"), "/healthz"]
        spend = table.url("spend", table.option("reroll"), table.mara)
        self._steps = {
            "page": [(200, lambda path=path: reader.get(path)) for path in pages],
            "spend": [(302, lambda: spender.post(spend, data={"key": uuid4().hex}))],
        }
        for steps in self._steps.values():
            for _, step in steps:
                step()

    @contextmanager
    def playing(self):
        """Gives the seconds that each page and each spend took, and any wrong statuses."""
        stop, seen = threading.Event(), {"page": [], "spend": [], "errors": []}

        def play(kind):
            while not stop.is_set():
                for status, step in self._steps[kind]:
                    began = time.perf_counter()
                    try:
                        answered = step().status_code
                    except Exception as error:
                        answered = error
                    seen[kind].append(time.perf_counter() - began)
                    if answered != status:
                        seen["errors"].append(answered)
                    stop.wait(PAUSE_SECONDS)

        players = [threading.Thread(target=play, args=[kind]) for kind in self._steps]
        for player in players:
            player.start()
        try:
            yield seen
        finally:
            stop.set()
            for player in players:
                player.join()
