"""A refresh admits and shows exactly what a visit would."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaigns.models import Person, Player
from tests.systems.pool.night import Night
from tests.table import Table

REFRESH = {"Live-Refresh": "1"}


@pytest.mark.parametrize(
    ("lose_access", "status"),
    [
        (lambda seats: Session.objects.all().delete(), 302),
        (lambda seats: Session.objects.update(expire_date=timezone.now()), 302),
        (lambda seats: Session.objects.update(session_data="forged"), 302),
        (lambda seats: Person.objects.update(password="another"), 302),
        (lambda seats: seats.update(retired_at=timezone.now()), 404),
        (lambda seats: seats.update(person=Person.objects.create(name="Newcomer")), 404),
    ],
    ids=["signed out", "expired", "tampered with", "new password", "retired", "reseated"],
)
def test_a_refresh_ends_with_its_access(table, lose_access, status):
    client = table.client(table.mara)
    assert client.get(table.url("home"), headers=REFRESH).status_code == 200
    lose_access(Player.objects.filter(pk=table.mara.pk))
    assert client.get(table.url("home"), headers=REFRESH).status_code == status


def test_outsiders_and_strangers_cannot_refresh(table, client):
    other = Table(name="Another")
    assert other.client(other.gm).get(table.url("home"), headers=REFRESH).status_code == 404
    assert client.get(table.url("home"), headers=REFRESH).status_code == 302


@pytest.mark.parametrize("headers", [REFRESH, {}])
def test_a_garbled_sign_in_cookie_is_no_server_error(table, client, headers):
    cookie = {"Cookie": r'sessionid="garbled\000cookie"'}
    assert client.get(table.url("home"), headers=headers | cookie).status_code == 400


def test_a_deactivated_account_cannot_refresh(table, monkeypatch):
    client = table.client(table.mara)
    monkeypatch.setattr(Person, "is_active", False)
    assert client.get(table.url("home"), headers=REFRESH).status_code == 302


def test_phones_at_one_revision_share_no_secrets(table):
    Night(table, 2, 4)
    table.give(table.jun, 4321)
    table.give(table.jun, -1)  # Everyone sees the total.
    url, jun, mara = table.url("table"), table.client(table.jun), table.client(table.mara)
    assert "4,321" in jun.get(url, headers=REFRESH).text
    assert "4,321" not in mara.get(url, headers=REFRESH).text


def test_a_refresh_shows_a_change_at_once_however_it_was_made(table):
    url, client = table.url("home"), table.client(table.mara)
    client.get(url, headers=REFRESH)
    table.give(table.mara, 77)
    assert ">77<" in client.get(url, headers=REFRESH).text
    table.campaign.options.filter(slug="reroll").update(name="Mulligan")
    assert "Mulligan" in client.get(url, headers=REFRESH).text


def test_a_write_that_calls_itself_a_refresh_is_a_write_like_any_other(table):
    table.give(table.mara, 10)
    url, client = table.url("spend", table.option("reroll"), table.mara), table.client(table.mara)
    for key in ("one", "one", "two", "three"):
        client.post(url, {"key": key}, headers=REFRESH)
    assert table.balance(table.mara) == 0
