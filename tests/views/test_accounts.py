from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from campaigns.actions import accounts, campaigns
from tests.table import Table, by, claim

PASSWORD = "salt and thunder"


@pytest.fixture
def mara(table):
    person = claim(table.mara)
    accounts.set_password(person, "Mara", PASSWORD)
    return person


def sign_in(username, password=PASSWORD, **more):
    return Client().post("/sign-in", {"username": username, "password": password, **more})


def test_a_password_keeps_this_device_signed_in_and_signs_out_the_others(table):
    phone, lost = table.client(table.mara), table.client(table.mara)
    phone.post("/account", {"username": "Zoë ", "password": PASSWORD})
    assert phone.get(table.url("home")).status_code == 200
    assert lost.get(table.url("home")).status_code == 302
    assert sign_in("ZOE\u0308").status_code == 302


@pytest.mark.parametrize(
    ("username", "password", "why"),
    [
        ("MARA", PASSWORD, "already signs in"),
        ("jun", "short", "too short"),
        ("jun", "password123", "too common"),
        ("jun the bold", "Jun the Bold", "cannot be the username"),
        ("jun", "x" * 201, "at most 200"),
        ("\u200b", PASSWORD, "cannot be blank"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refused_password_says_why_and_changes_nothing(table, mara, username, password, why):
    response = table.client(table.jun).post(
        "/account", {"username": username, "password": password}
    )
    assert response.status_code == 422
    assert why in response.text
    assert claim(table.jun).username is None


def test_five_wrong_passwords_lock_one_name_for_a_while_however_it_is_spelt(table, mara):
    accounts.set_password(claim(table.jun), "jun", PASSWORD)
    for spelling in ("mara", "Mara", "MARA", " mara", "ｍａｒａ"):
        sign_in(spelling, "wrong")

    locked = sign_in("mArA")
    assert locked.status_code == 429
    assert "15 minutes" in locked.text
    assert sign_in("jun").status_code == 302

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in("mara").status_code == 302


def test_a_wrong_name_and_a_wrong_password_read_the_same(mara):
    for response in (sign_in("nobody"), sign_in("mara", "wrong")):
        assert "do not match" in response.text


def test_a_failed_sign_in_stores_no_password(mara):
    sign_in("mara", "nearly right")
    assert "nearly" not in AccessAttempt.objects.get().post_data


def test_sign_in_lasts_a_year_and_leads_nowhere_else(mara):
    response = sign_in("mara", next="https://example.org/")
    assert response.url == "/"
    assert response.cookies["sessionid"]["max-age"] == 365 * 24 * 3600


def test_signing_out_takes_a_post_and_warns_someone_with_no_password(table):
    phone = table.client(table.mara)
    assert "You have no password" in phone.get("/sign-out").text
    assert phone.get("/account").status_code == 200
    phone.post("/sign-out")
    assert phone.get("/account").status_code == 302


def test_the_front_page_goes_straight_to_an_only_campaign_in_play(table):
    phone, elsewhere = table.client(table.mara), Table(name="Elsewhere")
    assert phone.get("/").url == table.url("home")

    elsewhere.jun.person = table.mara.person
    elsewhere.jun.save()
    listed = phone.get("/", follow=True).context["seats"]
    assert [seat.campaign.name for seat in listed] == ["Elsewhere", "The Salt Road"]

    campaigns.archive(by(table.gm))
    assert phone.get("/").url == elsewhere.url("home")


def test_a_player_is_not_offered_a_new_campaign_by_default(table):
    phone = table.client(table.mara)
    assert "/campaigns/new" not in phone.get("/campaigns").text
    assert phone.get("/campaigns/new").status_code == 403
