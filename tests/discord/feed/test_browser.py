"""The tests' server has no Discord at all, so its own thread finds the way blocked."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.discord.feed.channel import ADDRESS


def test_a_gm_connects_and_sees_without_reloading_what_came_of_the_test(table, visit):
    page = visit(table.gm)
    page.goto(table.url("discord-feed"))
    page.get_by_role("link", name="Paste the address").click()
    page.get_by_label("Webhook address").fill(ADDRESS)
    page.get_by_role("button", name="Connect and send a test").click()
    expect(page.get_by_role("heading", name="cannot be reached")).to_be_visible(timeout=90_000)
    expect(page.get_by_text("1 waiting", exact=True)).to_be_visible()
    assert_accessible(page)
