"""Downloads on an iPhone's home screen, whose share sheet is imitated."""

import pytest
from playwright.sync_api import expect

INSTALLED = """failures => {
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
        if (failures.length) throw new DOMException("", failures.pop());
        document.title = `${file.name}: ${(await file.text()).includes("player-points")}`;
    };
}"""


@pytest.fixture
def phone(table, visit):
    table.campaign.name = "Faerûn"
    table.campaign.save(update_fields=["name"])
    return visit(table.gm, table.url("settings"))


def test_a_download_goes_to_the_share_sheet_and_the_page_stays(phone):
    phone.evaluate(INSTALLED, [])
    phone.get_by_role("link", name="Download the house rules").click()
    expect(phone).to_have_title("Faerûn rules.toml: true")


def test_a_slow_download_is_saved_with_a_second_tap(phone):
    phone.evaluate(INSTALLED, ["NotAllowedError"])
    phone.get_by_role("link", name="Download the house rules").click()
    phone.locator(".toast").get_by_role("button", name="Save").click()
    expect(phone).to_have_title("Faerûn rules.toml: true")


def test_the_rules_file_can_be_picked_whatever_its_name(phone):
    phone.get_by_role("link", name="Load a rules file").click()
    assert phone.get_by_label("Rules file", exact=True).get_attribute("accept") is None
