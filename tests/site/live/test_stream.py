"""Streams from a real server, which must notice writes made by this process."""

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from campaigns.models import Person, Player
from tests.installs import cookies_of
from tests.site.live.following import change, following
from tests.table import claim

pytestmark = pytest.mark.exhaustive


@pytest.fixture
def phone(server, table):
    with server.client(cookies=cookies_of(claim(table.mara))) as client:
        yield client


@pytest.fixture
def revisions(phone, table):
    current = change(table.campaign)
    with following(phone, f"/c/{table.campaign.pk}/live") as told:
        assert next(told) == current
        yield told


@pytest.mark.sample
def test_each_change_is_told(revisions, table):
    for _ in range(2):
        assert change(table.campaign) == next(revisions)


def retire(player):
    Player.objects.filter(pk=player.pk).update(retired_at=timezone.now())


def reseat(player):
    Player.objects.filter(pk=player.pk).update(person=Person.objects.create(name="Newcomer"))


def sign_out(player):
    Session.objects.all().delete()


def change_password(player):
    Person.objects.filter(seats=player).update(password="another")


@pytest.mark.parametrize("lose_access", [retire, reseat, sign_out, change_password])
def test_a_stream_ends_with_its_access_and_tells_nothing_more(revisions, table, lose_access):
    lose_access(table.mara)
    change(table.campaign)
    assert list(revisions) == []


def test_someone_elses_retirement_ends_nothing(revisions, table):
    retire(table.gm)
    assert change(table.campaign) == next(revisions)


def test_a_displays_stream_ends_when_its_link_is_changed(server, table):
    current = change(table.campaign, display_token="screen")
    with server.client() as screen, following(screen, "/display/screen/live") as revisions:
        assert next(revisions) == current
        assert change(table.campaign) == next(revisions)
        change(table.campaign, display_token="")
        assert list(revisions) == []
    assert "screen" not in server.log


def test_a_stream_is_not_opened_under_a_foreign_host_name(server, phone, table):
    response = phone.get(f"/c/{table.campaign.pk}/live", headers={"Host": "example.org"})
    assert response.status_code == 400
    assert "'example.org'. If that is this server, set BOONKEEPER_URL.\n" in server.log


@pytest.mark.only_on("postgresql")
def test_a_stream_outlives_its_database_connection(revisions, table):
    assert change(table.campaign) == next(revisions)
    # Only the server's are to be cut. This process's pool would pause over each dead one.
    connection.close()
    connection.close_pool()
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid != pg_backend_pid()"
        )
        assert cursor.rowcount
    assert change(table.campaign) == next(revisions)
