import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible


@pytest.mark.sample
def test_a_spend_takes_one_tap_and_so_does_its_undo(table, visit):
    table.give(table.mara, 14)
    phone = visit(table.mara)
    balance = phone.locator("#purse-player-points .figure")

    phone.get_by_role("button", name="Spend 5").click()
    expect(balance).to_have_text("9")
    assert_accessible(phone)

    phone.get_by_role("button", name="Undo").click()
    expect(balance).to_have_text("14")


def test_a_refusal_in_the_dialog_keeps_what_was_typed(table, visit):
    award = table.give(table.mara, 100)
    phone = visit(table.mara, table.url("options", table.currency(), table.mara))
    phone.get_by_role("link", name="wish").click()
    phone.get_by_label("What is it for?").fill("A castle")

    table.undo(award)
    phone.get_by_role("button", name="Ask the GM").click()
    expect(phone.get_by_role("alert")).to_contain_text("100 short")
    expect(phone.get_by_label("What is it for?")).to_have_value("A castle")
    assert_accessible(phone)

    table.give(table.mara, 100)
    phone.get_by_role("button", name="Ask the GM").click()
    expect(phone.locator(".toast")).to_contain_text("A castle")
    expect(phone.get_by_role("dialog")).to_be_hidden()
