from playwright.sync_api import expect

from campaigns.actions import links
from tests.browser.accessibility import assert_accessible
from tests.table import by


def test_a_seat_taken_in_a_chat_app_is_carried_to_the_real_browser(table, visit):
    path = links.seat_link(by(table.gm), table.mara).path
    chat = visit(path=path)
    chat.get_by_role("button", name="Take my seat").click()
    expect(chat.get_by_text("Opened your link in a chat app?")).to_be_visible()
    assert_accessible(chat)

    browser = visit(path=path)
    expect(browser.get_by_text("Did you use it in a chat app?")).to_be_visible()
    assert_accessible(browser)

    chat.get_by_role("button", name="Switch browser").click()
    browser.goto("/")
    browser.get_by_label("Paste your link").fill(chat.locator(".qr pre").inner_text())
    browser.get_by_role("button", name="Open link").click()
    browser.get_by_role("button", name="Sign in as Mara").click()
    expect(browser.get_by_role("heading", name="Mara", level=1)).to_be_visible()
