from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.importing import held


def test_a_gm_uploads_answers_matches_imports_and_undoes(table, visit):
    table.seat("Zoë")
    page = visit(table.gm, table.url("import"))
    content = "Date;Player;Points\n3/4/2025;Zoe;5\n4/4/2025;Inès;2".encode("cp1252")
    file = {"name": "old.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("A spreadsheet").set_input_files(file)
    page.get_by_role("button", name="Preview").click()

    page.get_by_text("Day first").click()
    page.get_by_label("Zoe", exact=True).select_option(label="Zoë")
    expect(page.locator("#result")).to_contain_text("Zoë")
    assert_accessible(page)
    page.get_by_role("button", name="Import 2 lines").click()
    expect(page.get_by_role("heading", name="Inès")).to_be_visible()
    assert held(table.campaign) == {("Zoë", "player-points"): 5, ("Inès", "player-points"): 2}

    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator("#toasts")).to_contain_text("The import is undone")
    page.goto(table.url("import"))
    expect(page.locator("#past-imports .reversed")).to_contain_text("old.csv")
    assert held(table.campaign) == {}


def test_a_gm_changes_a_columns_role_in_the_grid_and_agrees_to_the_rest(table, visit):
    page = visit(table.gm, table.url("import"))
    page.get_by_label("Or paste").fill("Raider,Raids,Loot\nAna,12,95\nBo,7,40")
    page.get_by_role("button", name="Preview").click()

    expect(page.locator("#proposals")).to_contain_text("“Raids” is taken for the points.")
    expect(page.get_by_role("button", name="Import")).to_have_count(0)
    assert_accessible(page)
    page.get_by_label("Loot", exact=True).scroll_into_view_if_needed()
    page.get_by_label("Loot", exact=True).select_option(label="Amount")
    expect(page.locator("#result")).to_contain_text("95")
    expect(page.get_by_label("Loot", exact=True)).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Yes, that is right").click()
    page.get_by_role("button", name="Import 2 lines").click()
    expect(page.get_by_role("heading", name="Ana")).to_be_visible()
    assert held(table.campaign) == {("Ana", "player-points"): 95, ("Bo", "player-points"): 40}
