from playwright.sync_api import expect


def test_a_player_divides_the_partys_gold_and_another_sees_it_arrive(committed_db, party, visit):
    table = party("treasury", "momentum")
    table.start(*table.players)
    table.give(table.the_party, 1003, "party-gold")
    mara, jun = (visit(each, table.url("home")) for each in table.players[:2])
    mara.get_by_role("link", name="Divide Party gold").click()
    expect(mara.get_by_label("How much in all?")).to_have_value("1003")
    mara.get_by_role("button", name="Divide", exact=True).click()
    expect(mara.locator("#toasts")).to_contain_text("200 Gold each")
    expect(jun.locator("#purse-gold .figure")).to_contain_text("200")
