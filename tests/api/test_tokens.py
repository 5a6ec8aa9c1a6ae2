import re
from uuid import uuid4

import pytest

from campaigns.actions import seats, tokens
from campaigns.api.v1 import api
from campaigns.models import Player, Token
from campaigns.views import pace
from tests.table import Table, by


def test_a_token_is_shown_once_stored_hashed_and_revoked_from_its_page(table, client):
    browser, url = table.client(table.mara), table.url("tokens")
    secret = browser.post(url, {"name": "Dice bot"}).context["secret"]
    bearer = {"Authorization": f"Bearer {secret}"}
    assert client.get("/api/v1/me", headers=bearer).json()["player"]["name"] == "Mara"
    assert secret not in browser.get(url).text
    assert secret not in str(Token.objects.values().get())

    browser.post(table.url("revoke-token", Token.objects.get()))
    assert client.get("/api/v1/me", headers=bearer).json()["code"] == "unauthorized"


def test_a_seat_has_a_limited_number_of_tokens(table, mara, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    assert "at most 1" in table.client(table.mara).post(table.url("tokens"), {"name": "More"}).text


def test_reissuing_a_seat_ends_its_tokens_for_good(table, mara):
    person = table.mara.person
    seats.reissue(by(table.gm).confirming("ends_access"), table.mara)
    Player.objects.filter(pk=table.mara.pk).update(person=person)
    assert mara.get("balances").status_code == 401


def test_a_retired_players_token_does_not_work(table, mara):
    Player.objects.filter(pk=table.mara.pk).update(retired_at=table.campaign.created_at)
    assert mara.get("balances").status_code == 401


def test_a_script_that_calls_too_fast_is_told_to_wait(mara, monkeypatch):
    monkeypatch.setattr(pace, "A_MINUTE", 0)
    response = mara.get("balances")
    assert (response.status_code, response["Retry-After"]) == (429, "60")


def operations():
    paths = api.get_openapi_schema(path_prefix="/api/v1/")["paths"]
    return [(method, path) for path, methods in paths.items() for method in methods]


def test_every_route_needs_a_token_and_a_cookie_will_not_do(table):
    browser = table.client(table.gm)
    for method, path in operations():
        url = re.sub(r"{\w+}", str(table.campaign.pk), path)
        assert getattr(browser, method)(url).status_code == 401, path


def test_no_route_admits_another_campaigns_token(table, bot):
    outsider, before = bot(Table(name="Elsewhere").gm), table.campaign.events.count()
    for method, path in operations():
        if "{campaign}" in path:
            url = re.sub(r"{\w+}", str(uuid4()), path.replace("{campaign}", str(table.campaign.pk)))
            response = outsider.client.generic(
                method.upper(), url, headers={"Idempotency-Key": "1"}
            )
            # A body that is missing is noticed first, and tells nothing about the campaign.
            assert response.status_code in ((404, 422) if method == "post" else (404,)), path
    outsider.root = f"/api/v1/campaigns/{table.campaign.pk}/"
    award = {"currency": "player-points", "holder_ids": [table.mara.pk], "amount": 5}
    assert outsider.post("awards", **award).status_code == 404
    assert table.campaign.events.count() == before


def test_a_macro_on_another_origin_may_call(client):
    asked = {"Origin": "https://tabletop.example", "Access-Control-Request-Method": "POST"}
    response = client.options("/api/v1/me", headers=asked)
    assert response["Access-Control-Allow-Origin"] == "*"
    assert "Idempotency-Key" in response["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Origin" not in client.options("/sign-in", headers=asked)


@pytest.mark.django_db
def test_the_reference_loads_nothing_from_elsewhere(client):
    page = client.get("/api/v1/docs").text
    assert "swagger-ui-bundle.js" in page
    assert "://" not in page
