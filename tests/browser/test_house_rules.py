from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.devices import LAPTOP


def fill_in(page, opener, typed):
    page.get_by_role("link", name=opener).click()
    dialog = page.get_by_role("dialog")
    for label, value in typed.items():
        dialog.get_by_label(label, exact=True).fill(value)
    return dialog


def test_a_gm_builds_a_capped_currency_and_the_table_plays_a_session_with_it(table, visit):
    table.use()
    gm = visit(table.gm, table.url("settings"), viewport=LAPTOP)

    dialog = fill_in(gm, "Add your own", {"Name": "Luck"})
    dialog.get_by_text("Start and cap").click()
    dialog.get_by_label("Most that can be held").fill("3")
    dialog.get_by_text("Refill each session").click()
    dialog.get_by_label("Set to").check()
    dialog.get_by_label("Refill amount").fill("2")
    assert_accessible(gm)
    dialog.get_by_role("button", name="Add it").click()
    expect(gm.get_by_role("heading", name="Luck", exact=True)).to_be_visible()

    dialog = fill_in(gm, "Add an award", {"Name": "Daring", "Points": "3"})
    dialog.get_by_label("Starts ticked").check()
    dialog.get_by_role("button", name="Save").click()
    expect(gm.locator("#reasons")).to_contain_text("Daring")
    fill_in(gm, "Add an option", {"Name": "Nudge"}).get_by_role("button", name="Save").click()
    expect(gm.locator("#options")).to_contain_text("Nudge")

    session = table.start()
    phone = visit(table.mara)
    balance = phone.locator("#purse-luck .figure")
    expect(balance).to_have_text("2")
    phone.get_by_role("button", name="Spend 1").click()
    expect(balance).to_have_text("1")

    gm.goto(table.url("sheet", session))
    gm.get_by_role("button", name="Post").click()
    expect(balance).to_have_text("3")
    phone.goto(table.url("history"))
    expect(phone.get_by_role("main")).to_contain_text("1 lost to the cap")


def test_a_rules_file_loads_from_the_dialog_and_is_undone_from_its_toast(table, visit):
    gm = visit(table.gm, table.url("settings"))
    rules = b'[[currencies]]\nslug = "grit"\nname = "Grit"'
    gm.get_by_role("link", name="Load a rules file").click()
    upload = {"name": "rules.toml", "mimeType": "text/plain", "buffer": rules}
    gm.get_by_label("Rules file", exact=True).set_input_files(upload)
    gm.get_by_role("button", name="Show the changes").click()
    expect(gm.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Grit")
    assert_accessible(gm)
    gm.get_by_role("button", name="Load it").click()
    expect(gm.get_by_role("link", name="Grit")).to_be_visible()
    gm.get_by_role("button", name="Undo").click()
    expect(gm.get_by_role("link", name="Grit")).to_have_count(0)
