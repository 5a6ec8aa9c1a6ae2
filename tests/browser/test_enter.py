"""Enter posts a short form, and never a sheet."""

from playwright.sync_api import expect

from tests.browser.fingers import come_to_rest, writes_from
from tests.heroes import ysolde


def test_enter_on_the_award_sheet_posts_nothing(table, visit):
    session = table.start()
    laptop = visit(table.gm, table.url("sheet", session))
    laptop.get_by_role("checkbox").first.press("Enter")
    number = laptop.get_by_role("spinbutton").first
    number.fill("2")
    number.press("Enter")
    expect(number).not_to_be_focused()
    come_to_rest(laptop)
    session.refresh_from_db()
    assert session.is_open
    assert not session.events.filter(entries__isnull=False)

    laptop.get_by_role("button", name="Post").press("Enter")
    expect(laptop.locator(".toast")).to_be_visible()


def test_without_javascript_enter_on_the_award_sheet_posts_nothing(table, visit):
    laptop = visit(table.gm, table.url("sheet", table.start()), java_script_enabled=False)
    sent = writes_from(laptop)
    for role in ("checkbox", "spinbutton"):
        laptop.get_by_role(role).first.press("Enter")
    laptop.reload()
    assert sent == []


def test_enter_in_a_long_form_goes_on_to_the_next_field(table, visit):
    ysolde(table.mara)
    laptop = visit(table.gm, table.url("party-checks"))
    numbers = laptop.get_by_role("spinbutton")
    numbers.first.fill("2")
    laptop.keyboard.press("Enter")
    expect(numbers.nth(1)).to_be_focused()


def test_enter_posts_a_short_form(table, visit):
    laptop = visit(table.mara, table.url("tokens"))
    laptop.get_by_label("Name").fill("Bot")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_role("heading", name="Your new token")).to_be_visible()
