"""A phone's page says when it has stopped updating, and keeps going on an old phone."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(table, visit):
    table.give(table.mara, 70)
    return visit(table.mara, table.url("party"))


def test_a_page_that_hears_news_but_cannot_fetch_it_says_so_until_it_can(table, phone):
    phone.route(phone.url, lambda route: route.fulfill(status=429))
    table.give(table.mara, 707)
    expect(phone.locator(".offline")).to_contain_text("This page has stopped updating")
    expect(phone.locator(".offline")).to_be_visible()
    phone.unroute(phone.url)
    expect(phone.get_by_role("main")).to_contain_text("777")
    expect(phone.locator(".offline")).to_be_hidden()


@pytest.mark.parametrize("script", ["live", "idiomorph"])
def test_a_browser_that_cannot_run_a_script_says_so(phone, script):
    expect(phone.locator(".offline")).to_be_hidden()
    phone.route(f"**/static/**/{script}*.js", lambda route: route.abort())
    phone.reload()
    expect(phone.locator(".offline")).to_contain_text("cannot update itself")
    expect(phone.locator(".offline")).to_be_visible()


def test_a_page_polls_and_refreshes_without_the_newer_methods(table, phone):
    phone.add_init_script("delete AbortSignal.timeout; delete Array.prototype.findLast")
    phone.route("**/live", lambda route: route.fulfill(status=204))
    phone.reload()
    table.give(table.mara, 707)
    expect(phone.get_by_role("main")).to_contain_text("777")
