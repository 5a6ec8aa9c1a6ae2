from uuid import uuid4

import pytest
from django.test import Client

from campaigns.actions import tokens
from tests.table import claim


class Bot:
    """A script with one seat's token. Paths are under that seat's campaign."""

    def __init__(self, player):
        claim(player)
        self.secret = tokens.issue(player, "Bot")
        self.client = Client(
            enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.secret}"}
        )
        self.root = f"/api/v1/campaigns/{player.campaign_id}/"

    def get(self, path, **query):
        return self.client.get((self.root + path).rstrip("/"), query)

    def post(self, path, key=None, **body):
        headers = {"Idempotency-Key": key or uuid4().hex}
        return self.client.post(self.root + path, body, "application/json", headers=headers)

    def do(self, path, **body):
        response = self.post(path, **body)
        assert response.status_code == 201, response.text
        return response.json()


@pytest.fixture
def bot():
    return Bot


@pytest.fixture
def mara(table):
    return Bot(table.mara)


@pytest.fixture
def jun(table):
    return Bot(table.jun)


@pytest.fixture
def gm(table):
    return Bot(table.gm)
