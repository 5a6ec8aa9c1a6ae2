"""The ways back for a player whose link was reissued, and for a host who is signed out."""

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.actions import accounts, links, seats
from campaigns.models import Person
from tests.table import Table, by, claim, signed_in

LOGIN = {"username": "mara", "password": "salt and iron"}


@pytest.fixture
def new_link(table):
    """Mara joined by link and set a password. Then her link was reissued."""
    phone = Client()
    phone.post(links.seat_link(by(table.gm), table.mara).path)
    phone.post("/account", LOGIN)
    seats.reissue(by(table.gm).confirming("ends_access"), table.mara)
    return links.seat_link(by(table.gm), table.mara).path


def home_by_password(table, login=LOGIN):
    laptop = Client()
    assert laptop.post("/sign-in", login).status_code == 302
    return laptop.get(table.url("home")).status_code


def test_signing_in_before_using_the_new_link_keeps_the_password(table, new_link, client):
    assert "This seat had a password" in client.get(new_link).text
    assert client.post("/sign-in", LOGIN | {"next": new_link}).url == new_link
    client.post(new_link)
    assert home_by_password(table) == 200


def test_the_old_username_can_be_set_again_from_the_new_link(table, new_link, client):
    assert "set one under Account" in client.post(new_link, follow=True).text
    assert home_by_password(table) == 404

    afresh = LOGIN | {"password": "a new password"}
    assert client.post("/account", afresh).status_code == 302
    assert home_by_password(table, afresh) == 200
    assert Client().post("/sign-in", LOGIN).status_code == 200


def test_a_seat_that_never_had_a_password_says_nothing_of_one(table, client):
    link = links.seat_link(by(table.gm), table.jun).path
    assert "had a password" not in client.get(link).text
    assert "old password" not in client.post(link, follow=True).text


def test_an_account_with_another_seat_keeps_its_username(table, new_link):
    elsewhere = Table(name="Elsewhere").jun
    elsewhere.person = Person.objects.get(username="mara")
    elsewhere.save()
    with pytest.raises(accounts.UsernameTaken):
        accounts.set_password(claim(table.jun), **LOGIN)


def test_a_host_with_no_seat_keeps_their_username(table):
    Person.objects.create(name="Host", username="mara", is_host=True)
    with pytest.raises(accounts.UsernameTaken):
        accounts.set_password(claim(table.mara), **LOGIN)


@pytest.fixture
def host(db):
    return Person.objects.create(name="Rowan", is_host=True)


def test_a_signed_out_host_is_told_about_the_command(host, client):
    assert "boonkeeper host_link" in client.get("/", follow=True).text
    replaced = links.device_link(host)
    links.device_link(host)
    assert "boonkeeper host_link" in client.get(replaced.path).text


def test_the_first_page_of_a_new_host_leads_to_restore(host):
    first = signed_in(host).get("/", follow=True)
    assert f'href="{reverse("restore-campaign")}"' in first.text
