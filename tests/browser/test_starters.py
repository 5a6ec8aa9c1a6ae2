from playwright.sync_api import expect

from tests.board import open_tab
from tests.browser.accessibility import assert_accessible
from tests.starters import award, favour, put_to_the_vote


def test_a_claim_a_bargain_a_quote_and_a_vote_pass_between_two_devices(table, visit):
    award(table, "claim", low=1, high=2)
    award(table, "bargain", "compel", 3, 3, refusal_price=5)
    favour(table)
    put_to_the_vote(table)
    night = table.start()
    phone, gm = visit(table.mara), visit(table.gm, table.url("table"))
    balance = phone.locator("#purse-player-points .figure")

    phone.get_by_role("button", name="+2 Daring").click()
    expect(phone.get_by_role("button", name="Undo")).to_be_visible()
    expect(balance).to_have_text("2")

    open_tab(gm, "Player Points").get_by_role("link", name="Offer: Compel").click()
    gm.get_by_role("dialog").get_by_text("Mara").click()
    gm.get_by_role("button", name="Offer", exact=True).click()
    expect(phone.get_by_text("Refusing costs 5 Player Points, and Mara has 2.")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("button", name="Take it").click()
    expect(balance).to_have_text("5")

    phone.get_by_role("link", name="Ask A favour").click()
    phone.get_by_role("button", name="Ask the GM").click()
    gm.get_by_role("link", name="Name a price").click()
    gm.get_by_label("Your price").fill("4")
    gm.get_by_role("button", name="Quote").click()
    phone.get_by_role("button", name="Pay 4").click()
    expect(balance).to_have_text("1")

    phone.get_by_role("link", name="Vote Best player").click()
    phone.get_by_role("dialog").get_by_text("Jun").click()
    phone.get_by_role("button", name="Vote", exact=True).click()
    expect(phone.get_by_text("Your vote is in")).to_be_visible()
    gm.get_by_role("link", name="Award sheet").click()
    expect(gm.get_by_label("Best player for Jun")).to_have_value("1")
    # Tall enough that no row is half under the Post bar, where axe would measure only its sliver.
    gm.set_viewport_size({"width": 390, "height": 2000})
    assert_accessible(gm)
    gm.get_by_role("button", name="Post").click()
    expect(phone.locator("#votes")).to_contain_text(f"The vote · {night}")
    expect(phone.locator("#votes")).to_contain_text("Jun")
