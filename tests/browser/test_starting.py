import pytest
from playwright.sync_api import expect

from campaigns.actions import links
from rules import packs
from tests.browser.accessibility import assert_accessible
from tests.table import Table


def test_a_few_taps_lead_from_the_first_link_to_a_point_on_a_players_phone(visit):
    gm = visit(path=links.host_link().path)
    gm.get_by_role("button", name="Become the host").click()
    gm.get_by_label("Hope and Fear").check()
    gm.get_by_role("button", name="Next: who plays?").click()
    gm.get_by_label("Campaign name").fill("The Salt Road")
    gm.get_by_label("Your name").fill("Rowan")
    gm.get_by_label("Your players").fill("Ana: Aria\nBo")
    gm.get_by_role("button", name="Start the campaign").click()

    card = gm.locator(".qr", has=gm.get_by_role("heading", name="Ana"))
    phone = visit(path=card.locator("pre").inner_text())
    phone.get_by_role("button", name="Take my seat").click()
    hope = phone.locator("#purse-hope")
    expect(hope).to_contain_text("Aria")
    expect(hope.locator(".figure")).to_have_text("2")

    gm.get_by_role("link", name="Start playing").click()
    gm.get_by_role("link", name="Start a session").click()
    gm.get_by_role("dialog").get_by_role("button", name="Start").click()
    gm.get_by_role("button", name="Give 1 Hope").and_(gm.get_by_role("button", name="Aria")).click()
    expect(hope.locator(".figure")).to_have_text("3")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_balances_and_usual_spends_are_on_a_phones_first_screen(visit, scheme):
    table = Table(packs.rules_with(["player-points", "hope-and-fear", "treasury"]))
    table.character(table.mara)
    table.give(table.mara, 27)
    table.start()
    phone = visit(table.mara, color_scheme=scheme)
    figures = phone.locator("#purses .figure")
    expect(figures).to_have_count(5)
    tab_bar = phone.get_by_role("navigation", name="Main").bounding_box()
    for shown in (figures.last, phone.get_by_role("button", name="Spend 5")):
        box = shown.bounding_box()
        assert box["y"] + box["height"] <= tab_bar["y"]
    assert_accessible(phone)


def test_the_rules_are_a_short_list_and_are_searched_without_javascript(table, visit):
    phone = visit(table.mara, table.url("rules"), java_script_enabled=False)
    assert phone.locator("main").bounding_box()["height"] < 1300
    phone.get_by_label("Search the rules").fill("reroll")
    phone.get_by_role("button", name="Search").click()
    expect(phone.locator(".found").first).to_contain_text("Reroll one die roll · 5")
    phone.get_by_role("heading", name="Player Points").first.click()
    expect(phone.get_by_role("cell", name="Birthday")).to_be_visible()
