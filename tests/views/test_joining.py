import pytest
from django.test import Client

from campaigns.actions import accounts, links
from campaigns.demo.sign_ins import sign_ins
from campaigns.models import Campaign, Person
from tests.table import Table, by, claim, signed_in


@pytest.fixture
def path(table):
    return links.seat_link(by(table.gm), table.mara).path


def reissued(table):
    table.client(table.gm).post(table.url("reissue", table.mara), {"confirm": "ends_access"})
    return links.seat_link(by(table.gm), table.mara).path


def test_a_chat_preview_does_not_use_up_a_link(table, path):
    for _ in range(2):
        page = Client().get(path)
        assert (page.text.count("<form"), page.text.count("<button")) == (1, 1)
        assert "no-store" in page["Cache-Control"]
    assert Client().head(path).status_code == 200
    assert Client().post(path).url == table.url("home")


def test_a_used_link_is_a_bookmark_for_its_holder_and_dead_for_anyone_else(table, path, client):
    client.post(path)
    assert client.get(path).url == table.url("home")
    for response in (Client().get(path), Client().post(path)):
        assert response.status_code == 410
        assert "Ask your GM" in response.text


@pytest.mark.parametrize("token", ["nonsense", "a.b", "é.é", "..."])
def test_a_made_up_link_is_explained(db, client, token):
    response = client.get(f"/join/{token}")
    assert response.status_code == 404
    assert "whole address" in response.text


def test_a_gm_who_tries_a_players_link_is_told_where_to_open_it(table, path):
    response = table.client(table.gm).get(path)
    assert response.status_code == 409
    assert "private window" in response.text


def test_a_lost_device_gets_the_same_seat_and_nothing_of_the_former_account(table, path):
    lost, found, elsewhere = Client(), Client(), Table(name="Elsewhere")
    lost.post(path)
    lost.post(links.seat_link(by(elsewhere.gm), elsewhere.jun).path)
    table.give(table.mara, 17)

    home = found.post(reissued(table), follow=True)
    assert home.context["player"] == table.mara
    assert table.balance(table.mara) == 17
    assert found.get(elsewhere.url("home")).status_code == 404
    assert lost.get(elsewhere.url("home")).status_code == 200
    assert lost.get(table.url("home")).status_code == 404
    assert lost.get(table.url("live")).status_code == 404


def test_a_lost_phone_stays_out_when_the_same_account_takes_the_seat_again(table, path):
    lost = Client()
    lost.post(path)
    laptop = signed_in(claim(table.mara))
    laptop.post(reissued(table))
    assert laptop.get(table.url("home")).status_code == 200
    assert lost.get(table.url("home")).url.startswith("/sign-in")


def test_the_first_run_leads_from_the_hosts_link_to_the_qr_sheet(db, client):
    assert "host_link" in client.get("/", follow=True).text
    assert client.post(links.host_link().path, follow=True).request["PATH_INFO"] == "/campaigns/new"

    typed = {"name": "Salt", "owner": "Rowan", "players": "Mara\r\nJun", "time_zone": "Asia/Tokyo"}
    chosen = {"systems": ["experience"], "notches": "reward", "economies": ["bennies"]}
    sheet = client.post("/campaigns/new", typed | chosen, follow=True)

    campaign = Campaign.objects.get()
    assert [each.link.player.name for each in sheet.context["invitations"]] == ["Jun", "Mara"]
    assert (campaign.systems, campaign.time_zone) == (["experience"], "Asia/Tokyo")
    assert campaign.reasons.get(slug="notch").low == 500
    assert campaign.currencies.filter(slug="bennies").exists()
    assert Person.objects.get(is_host=True).name == "Rowan"
    assert "It has no host yet" not in Client().get("/", follow=True).text


def test_a_table_starts_with_nothing_but_points_of_its_own(db, client):
    client.post(links.host_link().path)
    typed = {"name": "Salt", "owner": "Rowan", "time_zone": "UTC", "own_points": " fortune "}
    assert "already chosen" in client.post("/campaigns/new", typed | {"systems": "fortune"}).text

    page = client.post("/campaigns/new", typed, follow=True)
    own = page.context["tables"].currency
    assert page.context["viewer"].currencies == [own]
    assert (own.name, own.slug) == ("fortune", "fortune-2")


def test_a_second_device_joins_the_same_account(table):
    phone, tablet = table.client(table.mara), Client()
    link = phone.post("/account/device", follow=True).context["invitation"].link
    assert tablet.post(link.path, follow=True).context["player"] == table.mara
    assert Client().post(link.path).status_code == 410

    phone.post("/account/sign-out-elsewhere")
    assert tablet.get("/account").status_code == 302
    assert phone.get("/account").status_code == 200


def test_one_browser_can_try_each_demo_seat_in_turn(table, client):
    people = sign_ins(table.campaign)
    assert [person["role"] for person in people] == ["gm", "player", "player"]
    for person in people:
        assert client.get(person["sign_in"]).text.count("<form") == 1
        assert client.post(person["sign_in"], follow=True).context["player"].name == person["name"]


def test_signing_in_first_comes_back_to_the_link(table, path, client):
    person = claim(Table(name="Elsewhere").jun)
    accounts.set_password(person, "jun", "salt and thunder")
    typed = {"username": "jun", "password": "salt and thunder", "next": path}
    assert client.post("/sign-in", typed).url == path
    client.post(path)
    assert claim(table.mara) == person
