import pytest
from playwright.sync_api import expect

from tests import installs
from tests.browser.accessibility import assert_accessible

pytest_plugins = ["tests.systems.fate_deck.scryfall_mock"]


@pytest.fixture
def server(committed_db, scryfall_mock):
    """One of its own, which asks the mock."""
    with installs.sharing_this_database(
        BOONKEEPER_SCRYFALL_URL=scryfall_mock.url
    ).serving() as running:
        yield running


def test_a_pasted_list_is_looked_up_batch_after_batch_unaided(table, visit, scryfall_mock):
    screen = visit(table.gm, table.url("deck"))
    screen.get_by_role("link", name="A list of cards").click()
    listed = [*(f"1 Card {number}" for number in range(150)), "4 Lightning Bolt"]
    screen.get_by_label("Or paste one").fill("\n".join(listed))
    screen.get_by_role("button", name="Preview").click()
    screen.get_by_role("button", name="Look up on Scryfall").click()
    expect(screen.locator("#split")).to_contain_text("4 red")
    assert [len(names) for names in scryfall_mock.requests] == [75, 75, 1]
    assert_accessible(screen)


def test_a_garbled_list_is_read_again_in_its_own_language(table, visit):
    screen = visit(table.gm, table.url("deck"))
    screen.get_by_role("link", name="A list of cards").click()
    listed = "[metadata]\nName=Wtorek\n[Main]\n2 Błysk|M10\n1 Opt\n[Sideboard]".encode("cp1250")
    file = {"name": "deck.dck", "mimeType": "text/plain", "buffer": listed}
    screen.get_by_label("Upload a list").set_input_files(file)
    screen.get_by_role("button", name="Preview").click()
    expect(screen.locator("#encoding")).to_contain_text("B³ysk")
    expect(screen.locator("#left-out")).to_contain_text("Name=Wtorek")
    assert_accessible(screen)
    screen.get_by_label("Language of the file").select_option("cp1250")
    screen.get_by_role("button", name="Read it again").click()
    expect(screen.locator("#cards")).to_contain_text("2 × Błysk")
