from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.actions import links, roles
from campaigns.forms.people import NamesField
from campaigns.ledger.ask import Ask
from campaigns.models import Link, Person
from tests.table import by, signed_in


@pytest.mark.parametrize(
    "typed",
    [
        "Ann\nZoë, Jr.\nBo",
        "Ann\r\n\r\n  Zoë, Jr. \r\nBo\r\n",
        "Ann, Zoë, Jr., Bo,",
        "Ann; Zoë, Jr.; Bo",
        "Ann\tZoë, Jr.\tBo",
        "1. Ann\n2) Zoë, Jr.\n- Bo",
        "Ann,\nZoë, Jr.,\nBo",
    ],
)
def test_names_read_the_same_however_they_are_listed(typed):
    assert NamesField().clean(typed) == ["Ann", "Zoë, Jr.", "Bo"]


def test_new_names_lead_to_their_codes_and_stay_text(table):
    gm = table.client(table.gm)
    sheet = gm.post(table.url("add-players"), {"typed": "<b>Bo</b>"}, follow=True)
    assert sheet.text.count("<title>QR code</title>") == 3
    assert "&lt;b&gt;Bo" in sheet.text
    assert "<b>Bo" not in sheet.text


def test_links_carry_the_public_address_whichever_the_gm_opened(table, settings):
    gm = table.client(table.gm)
    gm.post(table.url("seat-links"))
    assert "--lan" in gm.get(table.url("seat-links"), headers={"Host": "127.0.0.1:8000"}).text

    settings.PUBLIC_URL = "http://192.168.1.20:8000"
    sheet = gm.get(table.url("seat-links"), headers={"Host": "127.0.0.1:8000"}).text
    assert sheet.count("http://192.168.1.20:8000/join/") == 2
    assert "--lan" not in sheet


def test_a_second_gm_is_shown_no_link_to_the_owners_seat(table):
    kit = table.client(table.jun)
    roles.appoint_gm(by(table.gm), table.jun)
    links.seat_links(Ask.by_host(table.campaign))
    assert "/join/" in kit.get(table.url("seat", table.mara)).text
    assert "/join/" not in kit.get(table.url("seat", table.gm)).text
    assert kit.get(table.url("seat-links")).text.count("/join/") == 1


def test_looking_makes_no_link_and_the_button_makes_those_missing_or_old(table):
    gm, sheet = table.client(table.gm), table.url("seat-links")
    assert "2 seats need a new link" in gm.get(sheet).text
    assert "Make a link" in gm.get(table.url("seat", table.mara)).text
    assert not Link.objects.exists()
    assert gm.post(sheet, follow=True).text.count("/join/") == 2

    table.mara.links.update(expires_at=timezone.now() + timedelta(days=6))
    assert "no link for Mara that" in gm.get(sheet).text
    assert "/join/" in gm.post(table.url("seat", table.mara), follow=True).text
    assert (table.mara.links.open().count(), table.jun.links.count()) == (2, 1)


@pytest.mark.parametrize("route", ["reissue", "appoint-gm"])
def test_an_action_that_ends_a_link_makes_the_next(table, route):
    gm, old = table.client(table.gm), links.seat_link(by(table.gm), table.mara)
    gm.post(table.url(route, table.mara))
    new = table.mara.links.open().get()
    assert new != old
    assert new.path in gm.get(table.url("seat", table.mara)).text


def test_the_admin_site_makes_a_link_only_when_asked(table):
    host = signed_in(Person.objects.create(name="Host", is_host=True))
    url = reverse("admin:campaigns_player_link", args=[table.mara.pk])
    assert "Make a link" in host.get(url).text
    assert not Link.objects.exists()
    assert "/join/" in host.post(url, follow=True).text


@pytest.mark.parametrize("route", ["people", "seat-links"])
def test_the_queries_stay_level_as_the_roster_grows(table, count_queries, route):
    gm = table.client(table.gm)

    def second_visit():
        gm.post(table.url("seat-links"))
        gm.get(table.url(route))
        return count_queries(lambda: gm.get(table.url(route)))

    before = second_visit()
    table.seat(*(f"Player {n}" for n in range(12)))
    assert second_visit() == before
