import time
from urllib.parse import quote

import pytest
from django.test import Client

from campaigns.actions import links
from campaigns.views import way_across
from tests.table import by

OFFER = "Switch browser"


@pytest.fixture
def path(table):
    return links.seat_link(by(table.gm), table.mara).path


def test_a_link_can_be_copied_out_before_it_is_used(path, client):
    assert f"<pre>http://testserver{path}</pre>" in client.get(path).text


def test_the_offer_lapses_and_opening_the_link_again_brings_it_back(
    table, path, client, monkeypatch
):
    assert OFFER in client.post(path, follow=True).text
    later = time.time() + way_across.OFFER_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert OFFER not in client.get(table.url("home")).text
    assert OFFER in client.get(path, follow=True).text


def test_whoever_stays_is_not_asked_again(table, path, client):
    client.post(path)
    assert OFFER not in client.post(table.url("stay-here"), follow=True).text
    assert OFFER not in client.get(path, follow=True).text


@pytest.mark.parametrize(
    "wrap",
    [
        lambda path: f"  https://games.example.org{path} ",
        lambda path: f"Mara, yours is <http://192.168.1.20:8000{path}>. See you!",
        lambda path: f"https://mail.example.org/out?url={quote(path, safe='')}&x=1",
    ],
)
def test_a_pasted_link_opens_here_whatever_surrounds_it(path, client, wrap):
    assert client.post("/paste-link", {"link": wrap(path)}).url == path
    assert Client().get(path).status_code == 200


@pytest.mark.parametrize("pasted", ["https://example.org/", "/join/", "龍", "x" * 3000, ""])
def test_anything_else_is_refused_and_leads_nowhere(db, client, pasted):
    refusal = client.post("/paste-link", {"link": pasted})
    assert refusal.status_code == 422
    assert list(refusal.context["form"].errors) == ["link"]
