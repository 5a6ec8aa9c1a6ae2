from playwright.sync_api import expect

from campaigns.actions import links
from campaigns.models import Campaign, Person
from tests.browser.accessibility import assert_accessible
from tests.table import claim


def test_a_host_starts_a_campaign_and_sees_a_phone_take_its_seat(visit):
    laptop = visit(path=links.host_link().path, timezone_id="America/Los_Angeles")
    laptop.get_by_role("button", name="Become the host").click()
    laptop.get_by_label("Player Points and checks").check()
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Next: who plays?").click()
    laptop.get_by_label("Campaign name").fill("The Salt Road")
    laptop.get_by_label("Your name").fill("Rowan")
    laptop.get_by_label("Your players").fill("Mara\nJun")
    expect(laptop.get_by_text("What is a notch worth?")).to_be_visible()
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Start the campaign").click()

    card = laptop.locator(".qr", has=laptop.get_by_role("heading", name="Mara"))
    phone = visit(path=card.locator("pre").inner_text())
    assert_accessible(laptop)
    phone.get_by_role("button", name="Take my seat").click()

    expect(phone.get_by_role("heading", level=1)).to_have_text("Mara")
    expect(card).to_be_hidden()
    assert Campaign.objects.get().time_zone == "America/Los_Angeles"


def test_a_host_with_no_password_reverses_an_event_on_the_admin_site(table, visit):
    table.give(table.mara, 7)
    Person.objects.filter(pk=claim(table.gm).pk).update(is_host=True)
    laptop = visit(table.gm, "/admin/campaigns/event/")
    laptop.get_by_role("link", name="Reverse", exact=True).click()
    laptop.get_by_label("Reason").fill("Wrong player")
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Reverse").click()

    expect(laptop.locator("#result_list")).to_contain_text("Wrong player")
    assert table.balance(table.mara) == 0
