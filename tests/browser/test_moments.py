from playwright.sync_api import expect

from rules import packs
from tests.browser.accessibility import assert_accessible
from tests.economies.tables import shared
from tests.table import Table


def test_the_gm_marks_a_rest_with_one_tap_undoes_it_and_types_a_real_die(committed_db, visit):
    table = Table(packs.rules_with(["hope-and-fear"]))
    table.start()
    gm, mara = (visit(each, table.url("table")) for each in (table.gm, table.mara))
    assert_accessible(gm)

    gm.get_by_role("button", name="Short rest", exact=True).click()
    expect(mara.locator("#feed")).to_contain_text("rolled in the app")
    gm.locator("#latest").get_by_role("button", name="Undo").click()
    expect(mara.locator("#feed")).to_contain_text("Undone: Short rest")
    assert shared(table, "fear") == 2

    gm.get_by_text("Tools").locator("..").click()
    gm.get_by_role("link", name="Real dice for Long rest").click()
    gm.get_by_label("What did 1d4 show for Fear?").fill("3")
    gm.get_by_role("button", name="Mark it").click()
    expect(mara.locator("#feed")).to_contain_text("2 → 7 Fear (1d4 showed 3)")
