import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.devices import LAPTOP


@pytest.mark.sample
def test_a_whole_night_from_starting_the_session_to_correcting_it(table, visit):
    table.use("player-points")
    table.seat("Priya", "Tomas", "Zoë")
    gm, phone = visit(table.gm, viewport=LAPTOP), visit(table.mara)
    balance = phone.locator("#purse-player-points .figure")

    gm.get_by_role("link", name="Start a session").click()
    expect(gm.get_by_role("checkbox", name="Mara")).to_be_checked()
    assert_accessible(gm)
    gm.get_by_role("button", name="Start", exact=True).click()
    expect(gm.get_by_role("heading", name="Session 1")).to_be_visible()
    session = table.campaign.sessions.get()

    # Five taps from the session's page: a menu takes two.
    gm.goto(table.url("session", session))
    gm.get_by_role("link", name="Awards").click()
    gm.get_by_label("On time for Jun").uncheck()
    gm.get_by_label("Best player for Mara").select_option("4")
    expect(gm.get_by_role("row", name="Mara")).to_contain_text("0 → 9")
    assert_accessible(gm)
    gm.get_by_role("button", name="Post 28 points").click()
    expect(gm.locator(".copy pre")).to_contain_text("Jun +4, now 4\nMara +9, now 9")
    assert_accessible(gm)

    expect(balance).to_have_text("9")
    expect(phone.get_by_text("1 more for “Automatic 20")).to_be_visible()
    phone.get_by_role("button", name="Spend 5").click()
    expect(balance).to_have_text("4")
    assert_accessible(phone)

    gm.get_by_role("link", name="Amend awards").click()
    gm.get_by_label("Best player for Mara").select_option("")
    gm.get_by_label("Own dice for Mara").uncheck()
    gm.get_by_role("button", name="Save the changes").click()
    expect(gm.get_by_role("dialog")).to_contain_text("Mara with −1 Player Point")
    gm.get_by_role("button", name="Allow the debt").click()
    expect(balance).to_have_text("−1")

    balance.click()
    expect(phone.get_by_text("Undone: Best player of the night")).to_be_visible()
    assert_accessible(phone)


def test_a_draft_survives_a_reload_and_a_latecomer(table, visit):
    session = table.start(table.mara)
    gm = visit(table.gm, table.url("sheet", session))
    gm.get_by_label("Ride for Mara").check()
    gm.reload()
    expect(gm.get_by_text("Draft restored")).to_be_visible()

    gm.get_by_role("link", name="Add a player").click()
    gm.get_by_role("dialog").get_by_text("Jun").click()
    gm.get_by_role("button", name="Add", exact=True).click()
    expect(gm.get_by_role("button", name="Post 15 points")).to_be_visible()
    gm.get_by_role("button", name="Start over").click()
    expect(gm.get_by_role("button", name="Post 10 points")).to_be_visible()


def test_a_stale_sheet_is_told_so_and_overwrites_nothing(table, visit):
    session = table.start()
    gm = visit(table.gm, table.url("sheet", session))
    table.post(session, {(table.mara, "ride"): 1})
    gm.get_by_role("button", name="Post").click()
    expect(gm.get_by_role("alert")).to_contain_text("changed since you opened it")
    assert table.balance(table.mara) == 10
