"""Signed-in players who talk to a real server, as their browsers would."""

import asyncio
import secrets
import time
from contextlib import asynccontextmanager
from uuid import uuid4

import httpx

from campaigns import demo
from campaigns.actions import awards, characters, pool
from tests.installs import cookies_of
from tests.table import Table, by, claim

POINTS_EACH = 100_000


def seat_a_table(size=6):
    """The phones of a new campaign's players, each with more points than they can spend."""
    table = Table()
    players = table.seat(*(f"Player {number}" for number in range(size)))
    for player in players:
        table.give(player, POINTS_EACH)
    return [Phone(player, table.option("reroll")) for player in players]


def seat_a_session():
    """Six players, each with a character, at a session whose pool has been rolled."""
    table = Table()
    players = [table.mara, table.jun, *table.seat("Priya", "Tomas", "Zoë", "Ines")]
    for player in players:
        characters.create_character(by(player), player, name=f"{player}'s hero")
        table.give(player, POINTS_EACH)
    table.start(*players)
    pool.roll_remaining(by(table.gm))
    return [Phone(player, table.option("reroll")) for player in players]


def seat_the_demo():
    """The GM, who can spend without end, and then the five players."""
    campaign = demo.play()
    gm, *players = sorted(campaign.players.seated(), key=lambda seat: not seat.is_gm)
    reroll = campaign.options.get(slug="reroll")
    awards.give_award(by(gm), [gm], reroll.currency, amount=POINTS_EACH)
    return [Phone(seat, reroll) for seat in (gm, *players)]


def connections():
    return httpx.AsyncClient(trust_env=False, verify=False, timeout=30)


async def show_a_spend(client, spender, writer, streams, reader):
    """Milliseconds from sending a spend to `writer` until each phone has its page from `reader`."""

    async def catch_up(phone, told):
        await told()
        await phone.refresh(client, reader.url)
        return 1000 * (time.perf_counter() - started)

    started = time.perf_counter()
    spend = spender.spend(client, writer.url, uuid4().hex)
    saved, *times = await asyncio.gather(spend, *(catch_up(*each) for each in streams.items()))
    assert saved
    return times


class Phone:
    def __init__(self, player, option):
        self.player = player
        self.option = option
        self._home = f"/c/{player.campaign_id}/"
        csrf = secrets.token_hex(16)
        cookies = cookies_of(claim(player)) | {"csrftoken": csrf}
        cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
        self._headers = {"Cookie": cookie, "X-CSRFToken": csrf}

    async def spend(self, client, url, key):
        """Whether the server said that it was saved."""
        address = f"{url}{self._home}spend/{self.option.pk}/{self.player.pk}"
        response = await client.post(address, data={"key": key}, headers=self._headers)
        if response.is_client_error or response.status_code == httpx.codes.INTERNAL_SERVER_ERROR:
            response.raise_for_status()
        return response.is_redirect

    async def refresh(self, client, url):
        response = await client.get(url + self._home, headers=self._headers)
        return response.raise_for_status().text

    @asynccontextmanager
    async def following(self, server):
        """Gives `await told()`, the next revision. A bare socket, since there may be thousands."""
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)

        async def told():
            await reader.readuntil(b"data: ")
            return int(await reader.readline())

        try:
            head = f"Host: localhost\r\nCookie: {self._headers['Cookie']}\r\n"
            writer.write(f"GET {self._home}live HTTP/1.1\r\n{head}\r\n".encode())
            await told()
            yield told
        finally:
            writer.close()
