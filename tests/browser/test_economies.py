from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.devices import LAPTOP
from tests.economies.tables import playing, shared


def begin(gm, opener, name):
    gm.get_by_role("link", name=opener).click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill(name)
    return dialog


def unfold(dialog, title):
    dialog.locator("summary", has_text=title).click()


def save(dialog):
    dialog.get_by_role("button", name="Save", exact=True).click()
    expect(dialog).to_be_hidden()


def add_currency(gm, name, holder, start, cap, *look):
    dialog = begin(gm, "Add your own", name)
    for title in ("Who holds it", "Start and cap", "Look"):
        unfold(dialog, title)
    for choice in (holder, "Tokens", *look):
        dialog.get_by_role("radio", name=choice, exact=True).check()
    dialog.get_by_label("A new holder starts with").fill(start)
    dialog.get_by_label("Most that can be held").fill(cap)
    return dialog


def test_a_gm_builds_hope_and_fear_from_nothing_and_the_table_plays_a_scene(committed_db, visit):
    table = playing(moments=())
    gm = visit(table.gm, table.url("settings"), viewport=LAPTOP)

    dialog = add_currency(gm, "Hope", "Each character", "2", "1", "Sun")
    words = dialog.get_by_role("region", name="In plain words")
    expect(words).to_contain_text("The starting amount of 2 is over the cap of 1.")
    dialog.get_by_label("Most that can be held").fill("6")
    expect(words).to_contain_text("A new character starts with 2.")
    assert_accessible(gm)
    dialog.get_by_role("button", name="Add it").click()
    dialog = begin(gm, "Add an award", "Rolled with Hope")
    unfold(dialog, "Who starts it")
    dialog.get_by_label("A player claims it", exact=True).check()
    save(dialog)
    dialog = begin(gm, "Add an option", "Team up")
    dialog.get_by_label("Price", exact=True).fill("3")
    unfold(dialog, "Limit")
    dialog.get_by_label("At most").fill("1")
    expect(words).to_contain_text("Once a session for each of you")
    save(dialog)

    gm.goto(table.url("settings"))
    dialog = add_currency(gm, "Fear", "The GM", "1", "12", "Red", "Skull")
    dialog.get_by_label("for each player").check()
    dialog.get_by_role("button", name="Add it").click()
    gm.get_by_role("link", name="Add a step").click()
    step = dialog.get_by_role("group", name="Step 1")
    step.get_by_label("At", exact=True).select_option(label="a new moment…")
    step.get_by_label("Does").select_option(label="raise by")
    step.get_by_label("Amount").fill("1d4")
    dialog.get_by_label("Name of the new moment").fill("Short rest")
    expect(words).to_contain_text("At “Short rest”, raise by 1d4.")
    assert_accessible(gm)
    save(dialog)
    save(begin(gm, "Add an option", "Make a move"))

    table.character(table.mara)
    table.start()
    phone = visit(table.mara)
    hope = phone.locator("#purse-hope").get_by_role("img")
    expect(hope).to_have_accessible_name("2 of 6 Hope")
    phone.get_by_role("button", name="+1 Rolled with Hope").click()
    expect(phone.get_by_role("button", name="Undo")).to_be_visible()
    expect(hope).to_have_accessible_name("3 of 6 Hope")
    phone.get_by_role("button", name="Spend 3 Team up").click()
    expect(hope).to_have_accessible_name("0 of 6 Hope")

    gm.goto(table.url("home"))
    gm.get_by_role("button", name="Spend 1 Make a move").click()
    expect(gm.locator("#purse-fear").get_by_role("img")).to_have_accessible_name("1 of 12 Fear")
    gm.goto(table.url("table"))
    gm.get_by_role("button", name="Short rest", exact=True).click()
    expect(gm.locator("#feed")).to_contain_text("rolled in the app")
    assert 2 <= shared(table, "fear") <= 5
