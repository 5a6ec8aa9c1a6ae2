"""A real server, while a long write has the database or the heavy lane is at work."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from uuid import uuid4

import pytest
from django.db import transaction

from campaigns.actions import tokens
from campaigns.ledger.books import lock
from campaigns.models import Campaign, Person
from campaigns.site.environment import PAGE_THREADS, WRITE_THREADS
from campaigns.systems.checks.views import FEW_TALLIES
from tests.installs import cookies_of, wait_until
from tests.table import claim

CSRF = "a" * 32


@pytest.fixture
def browser(server, table):
    cookies = cookies_of(claim(table.gm)) | {"csrftoken": CSRF}
    with server.client(cookies=cookies, headers={"X-CSRFToken": CSRF}) as client:
        client.timeout = 100
        yield client


def test_reads_pass_a_writer_and_its_queue_and_then_the_queue_is_saved(table, browser):
    taps = PAGE_THREADS + WRITE_THREADS + 1
    table.give(table.mara, 5 * taps)
    spend = table.url("spend", table.option("reroll"), table.mara)
    bearer = {"Authorization": f"Bearer {tokens.issue(table.gm, 'A bot')}"}
    with ThreadPoolExecutor(taps) as phones:
        with transaction.atomic():
            lock(table.campaign)
            spends = [
                phones.submit(browser.post, spend, data={"key": uuid4().hex}) for _ in range(taps)
            ]
            # The first page of a day renews the sign-in, and a token's first use is noted.
            for path in (table.url("home"), "/healthz", table.url("download-archive")):
                assert browser.get(path).status_code == 200
            api = browser.get(f"/api/v1/campaigns/{table.campaign.pk}", headers=bearer)
            assert api.status_code == 200
            assert not any(each.done() for each in spends)
        assert [each.result().status_code for each in spends] == [302] * taps
    assert table.balance(table.mara) == 0


def test_an_archive_goes_out_and_back_through_the_lane(table, browser):
    table.give(table.mara, 7)
    Person.objects.update(is_host=True)
    archive = browser.get(table.url("download-archive"))
    assert "attachment" in archive.headers["Content-Disposition"]
    restored = browser.post(
        "/restore-campaign", data={"key": str(uuid4())}, files={"file": archive.content}
    )
    copy = Campaign.objects.exclude(pk=table.campaign.pk).get()
    assert restored.headers["Location"] == f"/c/{copy.pk}/people"
    assert copy.accounts.get().balance == 7
    assert browser.get("/progress").json() == {"doing": ""}


def test_a_job_stops_once_its_connection_is_closed_and_saves_nothing(server, table, browser):
    def doing():
        return browser.get("/progress").json()["doing"]

    ysolde = table.character(table.mara)
    fields = {f"name-{ysolde.pk}": "Climb"} | {f"spare-{n}": 1 for n in range(FEW_TALLIES)}
    request = browser.build_request("POST", table.url("party-checks"), data=fields)
    # The job waits for this lock, so it cannot end by itself.
    with transaction.atomic():
        lock(table.campaign)
        with closing(HTTPConnection("127.0.0.1", server.port)) as phone:
            phone.request("POST", request.url.path, request.read(), request.headers)
            assert wait_until(doing)
        wait_until(lambda: not doing())
    assert not ysolde.traits.exists()
    assert browser.send(request).status_code == 302
    assert ysolde.traits.get().name == "Climb"
