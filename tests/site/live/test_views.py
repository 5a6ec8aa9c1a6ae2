from uuid import uuid4

import pytest
from django.utils import timezone

from campaigns.models import Person, Player
from tests.site.live.following import change
from tests.table import claim

pytestmark = pytest.mark.django_db


def test_a_member_can_poll_the_revision(client, table):
    client.force_login(claim(table.mara))
    revision = change(table.campaign)
    response = client.get(f"/c/{table.campaign.pk}/revision")
    assert (response.text, response["Cache-Control"]) == (str(revision), "no-store")


def test_without_serve_a_stream_declines_so_that_pages_poll(client, table):
    client.force_login(claim(table.mara))
    assert client.get(f"/c/{table.campaign.pk}/live").status_code == 204


@pytest.mark.parametrize("ending", ["live", "revision"])
def test_strangers_outsiders_and_the_retired_find_nothing(client, table, ending):
    path = f"/c/{table.campaign.pk}/{ending}"
    assert client.get(path).status_code == 404
    client.force_login(Person.objects.create(name="Outsider"))
    assert client.get(path).status_code == 404
    client.force_login(claim(table.mara))
    assert client.get(f"/c/{uuid4()}/{ending}").status_code == 404
    Player.objects.filter(pk=table.mara.pk).update(retired_at=timezone.now())
    assert client.get(path).status_code == 404


def test_a_display_needs_the_current_token(client, table):
    assert client.get("/display//revision").status_code == 404
    revision = change(table.campaign, display_token="screen")
    assert client.get("/display/screen/revision").text == str(revision)
    assert client.get("/display/other/revision").status_code == 404
