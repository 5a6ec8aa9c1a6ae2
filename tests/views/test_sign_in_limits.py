from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client
from django.utils import timezone

from campaigns.actions import accounts, joining, links, sweeping
from campaigns.models import Link
from campaigns.views import sign_in_limits
from tests.table import by, claim

PASSWORD = "salt and thunder"


@pytest.fixture
def mara(table):
    person = claim(table.mara)
    accounts.set_password(person, "mara", PASSWORD)
    return person


def sign_in(username, password=PASSWORD, address="192.0.2.1"):
    fields = {"username": username, "password": password}
    return Client(REMOTE_ADDR=address).post("/sign-in", fields)


@pytest.fixture
def guessed(mara, monkeypatch):
    monkeypatch.setattr(sign_in_limits, "FAILURES_FROM_AN_ADDRESS", 3)
    assert [sign_in(f"guess-{each}").status_code for each in range(3)] == [200] * 3


@pytest.mark.parametrize("name", ["another", "", "nul\0"])
def test_fresh_usernames_are_refused_unchecked_once_an_address_has_failed_often(guessed, name):
    assert sign_in(name).status_code == 429
    assert AccessAttempt.objects.count() == 3


def test_the_table_at_that_address_can_still_sign_in(guessed):
    assert sign_in(" Mara").status_code == 302


def test_a_real_username_is_refused_there_in_the_same_words(guessed):
    assert sign_in("mara", "wrong").text == sign_in("nobody").text


def test_other_addresses_and_later_tries_are_not_slowed(guessed):
    assert sign_in("another", address="192.0.2.2").status_code == 200
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in("another").status_code == 200


def test_right_passwords_in_a_loop_are_limited(mara, monkeypatch):
    monkeypatch.setattr(sign_in_limits, "SIGN_INS_AN_HOUR", 2)
    assert [sign_in("mara").status_code for _ in range(3)] == [302, 302, 429]
    assert Session.objects.count() == 2


def test_device_links_in_a_loop_are_limited_for_an_hour(table, monkeypatch):
    monkeypatch.setattr(links, "DEVICE_LINKS_AN_HOUR", 2)
    phone = table.client(table.mara)
    assert [phone.post("/account/device").status_code for _ in range(3)] == [302, 302, 429]
    assert table.client(table.jun).post("/account/device").status_code == 302
    Link.objects.update(expires_at=F("expires_at") - timedelta(minutes=91))
    assert phone.post("/account/device").status_code == 302


def test_dead_links_are_swept_but_not_a_used_seat_link_or_a_live_one(table):
    used = links.seat_link(by(table.gm), table.mara)
    person = joining.use(used, None)
    dead = links.device_link(person)
    Link.objects.update(expires_at=timezone.now() - timedelta(days=2))
    live = links.device_link(person)
    sweeping.dead_links()
    assert set(Link.objects.all()) == {used, live}
    page = Client().get(dead.path)
    assert (page.status_code, "has expired" in page.text) == (410, True)


def test_an_account_keeps_only_its_latest_sign_ins(table, monkeypatch):
    monkeypatch.setattr(sweeping, "MAX_SIGN_INS", 2)
    devices = [table.client(each) for each in (table.jun, table.mara, table.mara, table.mara)]
    sweeping.surplus_sign_ins()
    assert [each.get("/account").status_code for each in devices] == [200, 302, 200, 200]
