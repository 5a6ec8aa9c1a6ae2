from playwright.sync_api import expect

from campaigns.actions import house_rules
from rules.currency import CurrencyRule
from tests.browser.accessibility import assert_accessible
from tests.table import Table, by


def test_the_gm_adds_a_pack_over_a_currency_of_their_own(committed_db, visit):
    table = Table()
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="gold", name="Crowns"))
    gm = visit(table.gm, table.url("settings"))

    gm.get_by_role("link", name="Add a pack").click()
    expect(gm.get_by_role("heading", name="Packs")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("link", name="Add: Party treasury").click()
    expect(gm.locator("#dialog")).to_contain_text("Your Crowns keeps its own rules")
    assert_accessible(gm)
    gm.get_by_label("Give your Crowns the pack's rules").check()
    gm.get_by_role("button", name="Add it").click()
    expect(gm.locator("#dialog")).to_contain_text("“Crowns” becomes “Gold”")
    gm.get_by_role("button", name="Add it").click()

    expect(gm.locator("#currencies")).to_contain_text("Party gold")
    assert table.currency("gold").name == "Gold"
