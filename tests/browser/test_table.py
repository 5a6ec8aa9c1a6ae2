from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.systems.pool.night import Night


def test_a_flip_reaches_everyone_and_the_last_token_goes_to_one(table, visit):
    night = Night(table, None, None, began=timedelta(minutes=1))
    screens = gm, mara, jun = [visit(p, table.url("table")) for p in (table.gm, *night.players)]
    mara.get_by_role("button", name="1", exact=True).click()
    expect(jun.locator("#still-to-roll")).to_have_text("Still to roll: Jun")
    gm.get_by_role("form", name="Jun's d4").get_by_role("button", name="4").click()

    for phone in (mara, jun):
        phone.get_by_role("link", name="+1d6 damage").click()
    jun.get_by_label("Note").fill("My axe")
    jun.get_by_label("Note").press("Enter")
    mara.get_by_role("dialog").get_by_role("button", name="5").click()
    for screen in screens:
        expect(screen.locator(".coin.calamity")).to_have_count(3)
        expect(screen.locator("#feed")).to_contain_text("Mara · Spent table Fortune: +5 damage")

    jun.get_by_role("button", name="Roll for me").click()
    expect(jun.get_by_role("alert")).to_contain_text("Mara got there first")
    expect(jun.get_by_label("Note")).to_have_value("My axe")
    for screen in (gm, jun):
        assert_accessible(screen)

    gm.get_by_role("button", name="Undo Spent table Fortune").click()
    expect(mara.locator("#pool-fortune")).to_have_text("1 table Fortune")
