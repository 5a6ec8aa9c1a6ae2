from playwright.sync_api import expect

from campaigns.actions import sessions
from tests.browser.accessibility import assert_accessible
from tests.plans import in_days
from tests.table import by


def test_a_gm_sets_a_date_and_a_player_answers_and_picks_a_goal(table, visit):
    session = table.start()
    table.give(table.mara, 12)
    sessions.close_session(by(table.gm), session)
    gm, phone = visit(table.gm), visit(table.mara)

    gm.get_by_role("link", name="Set a date").click()
    gm.get_by_label("Date").fill(str(in_days(3)))
    gm.get_by_label("Place").fill("Rowan's kitchen")
    gm.get_by_role("button", name="Save").click()
    expect(phone.locator("#next-game")).to_contain_text("0 of 2 coming")
    phone.reload()
    phone.get_by_role("button", name="I’m in").click()
    expect(gm.locator("#next-game")).to_contain_text("1 of 2 coming")
    expect(phone.locator("#next-game")).to_contain_text("1 of 2 coming")

    phone.get_by_role("link", name="Save for something").click()
    phone.get_by_label("+1 to a stat").check()
    phone.get_by_role("button", name="Save", exact=True).click()
    expect(phone.locator(".saving")).to_contain_text("18 Player Points to go, about 2 nights")
    assert_accessible(phone)
