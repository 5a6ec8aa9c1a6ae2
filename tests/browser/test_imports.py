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
