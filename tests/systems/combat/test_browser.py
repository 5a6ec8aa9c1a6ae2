from playwright.sync_api import expect

from campaigns.actions import characters, traits
from tests.browser.accessibility import assert_accessible
from tests.table import by


def test_a_natural_20_with_a_weapon_is_taken_up_again_as_a_critical_with_oomph(table, visit):
    characters.create_character(by(table.mara), table.mara, name="Ysolde")
    hero = table.mara.characters.get()
    traits.add_trait(
        by(table.mara), hero, "weapon", name="Longsword", damage_dice="d8", damage_bonus=2
    )
    table.start()
    phone = visit(table.mara)

    phone.get_by_role("link", name="Natural 20").click()
    phone.get_by_role("dialog").get_by_role("button", name="Longsword").click()
    expect(phone.get_by_label("What did the d% show?")).to_be_visible()
    phone.goto(table.url("table"))
    phone.get_by_role("link", name="Critical for Natural 20 on Longsword").click()
    phone.get_by_label("What did the d% show?").fill("75")
    phone.get_by_role("button", name="Go on").click()
    expect(phone.get_by_role("heading", name="Lower chest: damage ×3")).to_be_visible()

    phone.get_by_label("What did the dice show?").fill("8")
    phone.get_by_role("button", name="Add it up").click()
    expect(phone.get_by_text("Oomph!")).to_be_visible()
    assert_accessible(phone)

    phone.get_by_label("What did the dice show?").fill("3")
    phone.get_by_role("button", name="Roll again").click()
    expect(phone.locator(".working")).to_have_text("(8 + 3) × 3 + 2 = 35")
