import io
import re
from subprocess import PIPE

import pytest
from django.core.management import call_command

from campaigns.management.base import find_campaign
from campaigns.models import Campaign, Link, Person
from rules.errors import BadInput
from tests.installs import Install

pytestmark = pytest.mark.django_db


def test_a_campaign_is_found_by_id_or_by_name_as_typed():
    campaign = Campaign.objects.create(name="Faerûn 龍")
    for typed in (str(campaign.pk), "Faerûn 龍", " FAERU\u0302N  龍 "):
        assert find_campaign(typed) == campaign
    with pytest.raises(BadInput, match="No campaign"):
        find_campaign("Faerun")


def test_a_reader_that_stops_early_gets_no_traceback(tmp_path):
    with Install(tmp_path).start("packs", stdout=PIPE, stderr=PIPE) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 141)


def test_a_shared_name_asks_for_an_id():
    twins = [Campaign.objects.create(name="Twin") for _ in range(2)]
    with pytest.raises(BadInput, match=str(twins[1].pk)):
        find_campaign("Twin")


def printed_link():
    call_command("host_link", stdout=(output := io.StringIO()))
    (link,) = Link.objects.open()
    return link, re.search(r"http\S+", output.getvalue())[0]


def test_the_first_host_link_creates_the_host(settings):
    settings.PUBLIC_URL = "https://games.example.org"
    link, address = printed_link()
    assert (link.kind, address) == (Link.Kind.HOST, f"https://games.example.org{link.path}")


def test_a_locked_out_host_gets_back_in(client):
    host = Person.objects.create(name="Rowan", is_host=True)
    client.post(printed_link()[1])
    assert client.session["_auth_user_id"] == str(host.pk)
