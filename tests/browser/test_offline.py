"""With the server stopped, a page that has been visited shows its seat's balances as last seen."""

import pytest
from playwright.sync_api import expect

from campaigns.actions import roles
from tests import installs
from tests.browser.devices import Devices
from tests.table import by

KEPT = "Object.keys(localStorage).filter((key) => key.startsWith('summary:')).length"
CACHED = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""


def until_installed(page):
    installs.wait_until(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))


@pytest.fixture
def phone(table, visit):
    page = visit(table.mara, service_workers="allow")
    until_installed(page)
    assert page.evaluate(KEPT) == 1
    return page


def test_a_page_reopened_with_the_server_off_shows_the_last_balances(shared_browser, table):
    install = installs.sharing_this_database()
    table.give(table.jun, 999)
    with install.serving() as server:
        devices = Devices(shared_browser, server)
        phone = devices.visit(table.mara, service_workers="allow")
        until_installed(phone)
        table.give(table.mara, 21)
        expect(phone.locator("#purses .figure").first).to_have_text("21")
        context = phone.context
        phone.close()

    phone = context.new_page()
    for path in ("/", table.url("home"), table.url("party")):
        phone.goto(path)
        expect(phone.get_by_role("heading", level=1)).to_have_text("You are offline")
        expect(phone.get_by_role("listitem").first).to_have_text("Player Points 21")
        expect(phone.get_by_role("main")).to_contain_text("As last seen, on")
        expect(phone.get_by_role("main")).not_to_contain_text("999")

    with install.serving(port=server.port):
        phone.get_by_role("link", name="Try again").click()
        expect(phone.get_by_role("main")).to_contain_text("999")
        devices.close()
    assert devices.problems == []


def test_signing_out_drops_the_summary(phone):
    phone.goto("/sign-out")
    phone.get_by_role("button", name="Sign out").click()
    phone.wait_for_url("**/sign-in")
    assert phone.evaluate(KEPT) == 0


def test_losing_the_seat_drops_the_summary(table, phone):
    phone.goto("/healthz")
    roles.retire(by(table.gm), table.mara)
    phone.goto("/")
    installs.wait_until(lambda: phone.evaluate(KEPT) == 0)


def test_a_new_worker_keeps_only_its_own_static_files(table, visit, settings):
    phone = visit(table.mara, "/campaigns", service_workers="allow")
    phone.evaluate("caches.open('/static/old/').then((c) => c.put('/old.js', new Response('')))")
    assert phone.evaluate(CACHED) == ["/old.js"]
    phone.goto(table.url("home"))
    until_installed(phone)
    kept = phone.evaluate(CACHED)
    assert kept
    assert [path for path in kept if not path.startswith(settings.STATIC_URL)] == []
