import pytest
from playwright.sync_api import expect

from campaigns.models import Person
from tests.browser.accessibility import assert_accessible


@pytest.fixture
def laptop(table, visit):
    page = visit(table.gm)
    Person.objects.update(is_host=True)
    return page


def test_the_host_sees_that_live_updates_arrive_and_downloads_a_backup(laptop):
    laptop.goto("/server")
    expect(laptop.get_by_text("They reach this browser at once")).to_be_visible()
    expect(laptop.locator("#other-origin")).to_be_hidden()
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download a backup").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")


def test_updates_that_come_all_at_once_are_a_fault(laptop):
    laptop.route("**/server/live", lambda route: route.fulfill(body=": heartbeat\n\n" * 2))
    laptop.goto("/server")
    expect(laptop.get_by_text("Something on the way holds them back")).to_be_visible()
    expect(laptop.get_by_role("heading", name="Something needs you")).to_be_visible()
    assert_accessible(laptop)
