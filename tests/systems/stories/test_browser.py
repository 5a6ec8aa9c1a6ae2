from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible


def test_two_helpers_fund_a_major_providence_for_a_third_player(table, tale, visit):
    tale.hold(table.jun, 15)
    tale.hold(tale.tomas, 15)
    mara, jun, tomas = visit(table.mara), visit(table.jun), visit(tale.tomas)

    mara.get_by_text("What it buys").click()
    mara.get_by_role("link", name="Ask for help with Major Providence").click()
    mara.get_by_label("Survive certain death").check()
    assert_accessible(mara)
    mara.get_by_role("button", name="Ask the table").click()

    def pledge(phone):
        phone.get_by_role("link", name="Pledge").click()
        phone.get_by_label("5 points (15 → 10, Score 5 → 4)").check()
        phone.get_by_role("button", name="Pledge", exact=True).click()

    pledge(jun)
    expect(mara.get_by_role("progressbar")).to_have_attribute("value", "5")
    expect(jun.locator("#purse-fortune .figure")).to_have_text("15")
    expect(jun.get_by_role("link", name="Change the pledge")).to_be_visible()
    assert_accessible(mara)
    pledge(tomas)

    for phone in (jun, tomas):
        expect(phone.locator("#purse-fortune .figure")).to_have_text("10")
    expect(mara.locator("#purse-fortune .copy")).to_contain_text("Jun and Tomas spend 10")


def test_epic_sets_everyone_in_one_tap_and_one_save_pays(table, tale, visit):
    phone = visit(tale.priya, table.url("chapter-awards", tale.chapter))
    chosen = phone.locator("[data-size][aria-current=true]")
    expect(chosen).to_contain_text("Usual")
    phone.get_by_role("link", name="Epic").click()
    expect(chosen).to_contain_text("Epic")
    phone.get_by_label("Story for Jun").fill("1")
    assert_accessible(phone)
    phone.get_by_role("button", name="Post 7 points").click()

    expect(phone.locator("#chapter-1")).to_contain_text("7 awarded")
    expect(phone.locator("#purse-fortune .figure")).to_have_text("3")
    assert_accessible(phone)


def test_a_refusal_keeps_the_focus_and_stays_in_sight_in_a_long_dialog(table, tale, visit):
    tale.hold(table.mara, 17)
    phone = visit(table.mara, viewport={"width": 390, "height": 500})
    phone.get_by_text("What it buys").click()
    phone.get_by_role("link", name="Spend 4 Minor Providence").click()
    phone.get_by_label("A Confidence point back").check()
    spend = phone.get_by_role("dialog").get_by_role("button", name="Spend 4")
    expect(spend).to_be_in_viewport()
    spend.click()

    refusal = phone.get_by_role("alert")
    expect(refusal).to_have_text("Confidence is already full.")
    expect(phone.locator(".htmx-settling")).to_have_count(0)
    expect(refusal).to_be_focused()
    expect(refusal).to_be_in_viewport()
