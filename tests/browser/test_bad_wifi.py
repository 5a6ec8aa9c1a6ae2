import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from campaigns.site import faults
from tests.browser.accessibility import assert_accessible
from tests.systems.pool.night import Night

SPENDS = "**/table/spend/*"


@pytest.fixture
def night(table):
    return Night(table, 2, 2)


@pytest.fixture
def phone(table, night, visit):
    """Mara's, one tap from spending on damage."""
    page = visit(table.mara, table.url("table"))
    page.get_by_role("link", name="+1d6 damage").click()
    page.get_by_label("Note").fill("My axe")
    return page


def tap(phone, face="5"):
    phone.get_by_role("dialog").get_by_role("button", name=face).click()


def save_but_drop_the_reply(route):
    route.fetch()
    route.abort()


def expect_saved_once(phone, night):
    expect(phone.locator(".toast")).to_contain_text("+5 damage")
    expect(phone.locator(".unsaved")).to_have_count(0)
    expect(phone.get_by_role("dialog")).to_be_hidden()
    expect(phone.locator("#feed")).to_contain_text("My axe")
    assert night.tokens == (3, 1)


@pytest.mark.sample
def test_a_reply_dropped_after_the_server_saved_lands_once(night, phone):
    phone.route(SPENDS, save_but_drop_the_reply)
    tap(phone)
    expect(phone.locator(".unsaved")).to_contain_text("Not saved")
    expect(phone.locator("#pool-calamity")).to_have_text("1 Calamity")
    expect(phone.get_by_label("Note")).to_have_value("My axe")
    assert_accessible(phone)

    tap(phone)
    phone.unroute_all(behavior="wait")
    expect_saved_once(phone, night)


def test_an_offline_page_says_so_and_its_write_lands_when_the_wifi_is_back(night, phone):
    phone.context.set_offline(True)
    expect(phone.locator(".offline")).to_be_visible()
    tap(phone)
    expect(phone.locator(".unsaved")).to_be_visible()
    assert night.tokens == (4, 0)

    phone.context.set_offline(False)
    expect_saved_once(phone, night)
    expect(phone.locator(".offline")).to_be_hidden()


def test_an_unanswered_write_outlives_a_reload(night, phone):
    phone.route(SPENDS, lambda route: route.abort())
    tap(phone)
    expect(phone.locator(".unsaved")).to_be_visible()
    phone.reload()
    expect(phone.locator(".unsaved")).to_be_visible()
    phone.unroute_all(behavior="wait")
    expect_saved_once(phone, night)


def test_a_hung_request_times_out_and_is_sent_again(night, phone):
    phone.evaluate(
        """document.addEventListener("htmx:configRequest", ({ detail }) => {
            detail.timeout /= 40;
        }, { once: true })"""
    )
    phone.route(SPENDS, lambda route: None, times=1)
    tap(phone)
    expect_saved_once(phone, night)


@pytest.mark.parametrize("status", [520, 530])
def test_a_write_that_cloudflare_could_not_deliver_is_sent_again(night, phone, devices, status):
    phone.route(SPENDS, lambda route: route.fulfill(status=status), times=1)
    tap(phone)
    expect_saved_once(phone, night)
    devices.problems[:] = [each for each in devices.problems if str(status) not in each]


def test_a_write_that_waits_on_the_database_says_so(phone, devices):
    page = render_to_string("500.html", {"fault": faults.READ_ONLY})
    phone.route(SPENDS, lambda route: route.fulfill(status=503, body=page))
    tap(phone)
    expect(phone.locator(".unsaved")).to_contain_text("Not saved: the database is read-only.")
    phone.close()
    devices.problems[:] = [each for each in devices.problems if "503" not in each]


def test_a_proxys_own_refusal_is_put_down_to_the_proxy(phone):
    page = '<main id="main"><h1>Blocked</h1><p>Please enable cookies.</p></main>'
    phone.route(SPENDS, lambda route: route.fulfill(status=403, body=page))
    tap(phone)
    expect(phone.locator(".toast")).to_contain_text("Not saved. A proxy or firewall")
    expect(phone.get_by_label("Note")).to_have_value("My axe")


def test_a_retry_that_is_refused_says_why_and_keeps_the_note(table, night, phone):
    phone.route(SPENDS, lambda route: route.abort())
    tap(phone)
    night.spend(table.jun, "critical")
    night.spend(table.jun, "lucky-event")
    phone.unroute_all(behavior="wait")
    expect(phone.get_by_role("alert")).to_contain_text("Jun got there first")
    expect(phone.get_by_label("Note")).to_have_value("My axe")
    expect(phone.locator(".unsaved")).to_have_count(0)


def test_a_write_that_was_stopped_is_not_sent_again(night, phone):
    phone.route(SPENDS, lambda route: route.abort())
    tap(phone)
    phone.get_by_role("button", name="Stop").click()
    phone.unroute_all(behavior="wait")
    phone.reload()
    expect(phone.get_by_text("Live", exact=True)).to_be_visible()
    assert night.tokens == (4, 0)


def test_after_ten_minutes_only_its_owner_sends_a_write_again(night, phone):
    phone.route(SPENDS, lambda route: route.abort())
    tap(phone)
    expect(phone.locator(".unsaved")).to_contain_text("Trying again")
    phone.evaluate("(real => { Date.now = () => real() + 11 * 60_000 })(Date.now)")
    expect(phone.locator(".unsaved")).to_contain_text("Retry if you still want it")
    phone.unroute_all(behavior="wait")
    phone.evaluate("document.dispatchEvent(new Event('reconnected'))")
    phone.evaluate("Page.refresh()")
    assert night.tokens == (4, 0)

    phone.get_by_role("button", name="Retry").click()
    expect_saved_once(phone, night)
