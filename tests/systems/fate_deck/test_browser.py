from playwright.sync_api import expect

from tests.board import open_tab
from tests.browser.accessibility import assert_accessible
from tests.systems.fate_deck import cards


def test_a_natural_1_takes_two_taps_and_the_gm_plays_the_card(table, visit):
    table.start()
    phone, screen = visit(table.mara, table.url("table")), visit(table.gm, table.url("table"))
    phone.get_by_role("link", name="Natural 1").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("button", name="Red", exact=True).click()
    expect(phone.locator("#hand")).to_contain_text("Favours the GM")

    screen.reload()
    open_tab(screen, "Fate cards").get_by_role("link", name="Play a red card").click()
    screen.get_by_label("What did it mean?").fill("The rope frays")
    screen.get_by_role("button", name="Play the card").click()
    expect(screen.locator("#hand")).to_contain_text("Empty")
    expect(screen.locator("#feed")).to_contain_text("The rope frays")


def test_a_special_character_is_made_from_real_cards_across_a_reload(table, visit):
    cards.buy_special(table)
    phone = visit(table.mara)
    phone.get_by_role("link", name="Begin").click()
    phone.get_by_role("button", name="3", exact=True).click()
    for drawn, colour in enumerate(cards.TEN):
        expect(phone.locator("#step-cards")).to_contain_text(f"{drawn} of 10")
        if drawn == 5:
            phone.reload()
        phone.get_by_role("button", name=colour.label, exact=True).click()
    expect(phone.locator("#fateful li")).to_have_count(2)

    phone.get_by_role("link", name="Note card 1", exact=True).click()
    phone.get_by_label("What does it mean").fill("Owes a life")
    phone.get_by_role("button", name="Save").click()
    expect(phone.locator("#fateful")).to_contain_text("Owes a life")
    assert_accessible(phone)

    phone.get_by_label("The character's name").fill("Isaure")
    phone.get_by_role("button", name="Make the character").click()
    expect(phone.locator("#special")).to_contain_text("4 Shadow levels")
    expect(phone.locator("main")).to_contain_text("3,000")
