from playwright.sync_api import expect

from tests.board import open_tab
from tests.browser.accessibility import assert_accessible
from tests.browser.devices import LAPTOP


def test_two_devices_edit_one_session_and_neither_loses_a_word(table, visit):
    session = table.start()
    url = table.url("session", session)
    phone, laptop = visit(table.gm, url), visit(table.gm, url, viewport=LAPTOP)
    for device in (phone, laptop):
        device.locator(f"a[href='{table.url('edit-session', session)}']").first.click()
    phone.get_by_role("textbox", name="Notes").fill("The bridge fell.")
    phone.get_by_label("Date").fill("2020-05-01")

    laptop.get_by_role("textbox", name="Notes").fill("We met the king.")
    laptop.get_by_label("Session number").fill("40")
    laptop.get_by_role("button", name="Save").click()
    expect(phone.locator("#page")).to_contain_text("We met the king.")

    phone.get_by_role("button", name="Save").click()
    expect(phone.locator(".clash dd")).to_have_text(["We met the king.", "The bridge fell."])
    notes = phone.get_by_role("textbox", name="Notes")
    expect(notes).to_have_value("The bridge fell.")
    assert_accessible(phone)
    notes.fill("We met the king.\nThe bridge fell.")
    phone.get_by_role("button", name="Save mine").click()

    expect(laptop.locator("#page")).to_contain_text("The bridge fell.")
    session.refresh_from_db()
    assert session.notes == "We met the king.\nThe bridge fell."
    assert (str(session.date), session.number) == ("2020-05-01", 40)


def test_a_refresh_leaves_a_ticked_form_with_the_amounts_that_it_showed(table, visit):
    hero = table.character(table.mara)
    table.start()
    phone = open_tab(visit(table.gm, table.url("table")), "EXP")
    marks = phone.locator("#quick-marks")
    marks.get_by_text("Ysolde").click()

    laptop = visit(table.gm, table.url("edit-line", table.reason("notch")), viewport=LAPTOP)
    laptop.get_by_label("Points", exact=True).fill("-200")
    laptop.get_by_role("button", name="Save").click()
    expect(laptop.locator(".toast")).to_be_visible()
    table.campaign.refresh_from_db()
    expect(phone.locator("#page")).to_have_attribute("data-revision", str(table.campaign.revision))

    marks.get_by_role("button", name="Notch −500").click()
    expect(phone.get_by_role("dialog")).to_contain_text("is now −200. You were shown −500.")
    phone.get_by_role("button", name="Go ahead at −200").click()
    expect(phone.get_by_role("button", name="Allow the debt")).to_be_visible()
    expect(marks.get_by_label("Ysolde")).to_be_checked()
    phone.get_by_role("button", name="Allow the debt").click()

    expect(marks.get_by_role("button", name="Notch −200")).to_be_visible()
    expect(marks.get_by_label("Ysolde")).not_to_be_checked()
    assert table.balance(hero, "exp") == -200
