import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.heroes import ysolde


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def test_from_the_ninth_check_to_a_new_rank_and_back(table, hero, visit):
    hero.check("Climb", 9)
    phone = visit(table.mara)
    climb = phone.locator(f"#trait-{hero.trait('Climb').pk}")
    expect(climb.get_by_role("img")).to_have_accessible_name("9 of 10 checks")

    phone.get_by_role("link", name="Natural 20", exact=True).click()
    first = phone.get_by_role("dialog").locator(".tile").first
    expect(first).to_contain_text("Climb 6")
    assert_accessible(phone)
    first.click()
    expect(climb.locator(".rank-up")).to_have_text("Rank 7")
    expect(climb.get_by_role("img")).to_have_accessible_name("0 of 10 checks")

    phone.get_by_role("button", name="Undo").click()
    expect(climb.get_by_role("link")).to_have_text("Climb 6")
    expect(climb.get_by_role("img")).to_have_accessible_name("9 of 10 checks")


def test_undoing_a_check_under_a_weapon_bonus_offers_to_undo_both(table, hero, visit):
    hero.check("Longsword", 9)
    hero.check("Longsword")
    screen = visit(table.gm, table.url("trait", hero.trait("Longsword")))
    screen.get_by_role("button", name="+1 hit").click()
    expect(screen.locator(".figure")).to_have_text("+5")

    screen.get_by_role("link", name="Undo Natural 20 on Longsword").click()
    expect(screen.get_by_role("alert")).to_contain_text("Took +1 hit with Longsword")
    expect(screen.get_by_role("alert")).to_contain_text("+5 → +4")
    screen.get_by_role("button", name="Undo them together").click()
    expect(screen.locator(".figure")).to_have_text("+4")
    expect(screen.get_by_role("img", name="9 of 10 checks")).to_be_visible()
    assert_accessible(screen)
