"""Signed-in players who talk to a real server, as their browsers would."""

import asyncio
import gzip
import re
import secrets
import time
from contextlib import asynccontextmanager, closing
from uuid import uuid4

import httpx
from django.conf import settings

from campaigns import demo
from campaigns.actions import awards, characters
from campaigns.systems.pool.actions import tokens
from rules.currency import PLAYER_POINTS
from tests.installs import cookies_of
from tests.table import Table, by, claim

POINTS_EACH = 100_000
HOME, TABLE = "", "table"
REROLL = "reroll"
NIGHT_EFFECT = "gm-penalty"  # It shows on everyone's page, so each is drawn whole.


def seat_a_table(size=6):
    """The phones of a new campaign's players."""
    table = Table()
    players = table.seat(*(f"Player {number}" for number in range(size)))
    return _phones(table.gm, players)


def seat_a_session():
    """The GM, and then five players with a character each. The pool has been rolled."""
    table = Table()
    players = [table.mara, table.jun, *table.seat("Priya", "Tomas", "Zoë")]
    for player in players:
        characters.create_character(by(player), player, name=f"{player}'s hero")
    table.start(*players)
    tokens.roll_remaining(by(table.gm))
    return _phones(table.gm, [table.gm, *players])


def seat_the_demo():
    """The GM, and then the five players."""
    seats = sorted(demo.play().players.seated(), key=lambda seat: not seat.is_gm)
    return _phones(seats[0], seats)


def _phones(gm, players):
    """Each has more points than they can spend."""
    points = gm.campaign.currencies.get(slug=PLAYER_POINTS)
    awards.give_award(by(gm), players, points, amount=POINTS_EACH)
    options = dict(points.options.values_list("slug", "pk"))
    return [Phone(player, options) for player in players]


def connections():
    return httpx.AsyncClient(trust_env=False, verify=False, timeout=30)


async def show_a_spend(client, spender, server, tabs, option=REROLL):
    """Milliseconds from sending a spend to `server` until each tab has what follows from it."""

    async def catch_up(tab):
        await tab.catch_up()
        return 1000 * (time.perf_counter() - started)

    started = time.perf_counter()
    spend = spender.spend(client, server.url, uuid4().hex, option)
    saved, *times = await asyncio.gather(spend, *map(catch_up, tabs))
    assert saved
    return times


class Phone:
    def __init__(self, player, options):
        self.player = player
        self.options = options
        self._home = f"/c/{player.campaign_id}/"
        csrf = secrets.token_hex(16)
        cookies = cookies_of(claim(player)) | {"csrftoken": csrf}
        cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
        self._headers = {"Cookie": cookie, "X-CSRFToken": csrf}

    async def spend(self, client, url, key, option=REROLL):
        """Whether the server said that it was saved."""
        address = f"{url}{self._home}spend/{self.options[option]}/{self.player.pk}"
        response = await client.post(address, data={"key": key}, headers=self._headers)
        if response.is_client_error or response.status_code == httpx.codes.INTERNAL_SERVER_ERROR:
            response.raise_for_status()
        return response.is_redirect

    @asynccontextmanager
    async def following(self, server, page=HOME):
        with closing(Tab(server.port, self._home, page, self._headers["Cookie"])) as tab:
            await tab.listen()
            yield tab


class Tab:
    """An open page. On bare sockets, as there may be thousands beside the server they load."""

    def __init__(self, port, home, page, cookie):
        self._port = port
        self._home = home
        self._page = page
        self._head = f"Host: localhost\r\nCookie: {cookie}\r\nAccept-Encoding: gzip\r\n"
        self._connections = {}
        self.bookmark = ""

    async def listen(self):
        self._stream, _ = await self._get("live")
        await self.told()

    async def told(self):
        """The next revision."""
        await self._stream.readuntil(b"data: ")
        return int(await self._stream.readline())

    async def refresh(self):
        """The whole page or some parts, as the server sees fit. With no bookmark, the whole."""
        headers = f"Live-Refresh: {settings.STATIC_URL}\r\nLive-Since: {self.bookmark}\r\n"
        reader, head = await self._get(self._page, headers)
        length = int(re.search(rb"content-length: (\d+)", head, re.IGNORECASE)[1])
        body = await reader.readexactly(length)
        html = (gzip.decompress(body) if b"gzip" in head else body).decode()
        self.bookmark = re.search(r'data-bookmark="([^"]+)"', html)[1]
        return html

    async def catch_up(self):
        """Waits for the next write, and fetches what it changed."""
        told, html = await self.told(), await self.refresh()
        revision, event, _ = self.bookmark.split(".")
        assert int(revision) >= told
        assert self._page != TABLE or f'id="event-{event}"' in html

    def close(self):
        for _, writer in self._connections.values():
            writer.close()

    async def _get(self, path, headers=""):
        if path not in self._connections:
            self._connections[path] = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._connections[path]
        writer.write(f"GET {self._home}{path} HTTP/1.1\r\n{self._head}{headers}\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        return reader, head
