from playwright.sync_api import expect

from campaigns.actions import sheets
from rules import packs
from rules.currency import EXPERIENCE
from tests.browser.accessibility import assert_accessible
from tests.browser.fingers import SMALL_PHONE
from tests.sheets import add_luck
from tests.systems.fate_deck import cards
from tests.table import Table, by

COUNT = "Fate cards never played"


def test_the_live_totals_are_what_is_posted(table, visit):
    add_luck(table)
    table.give(table.mara, 1, "luck")
    gm = visit(table.gm, table.url("sheet", table.start()))
    for award in ("Bold", "Brave", "Rash"):
        gm.get_by_label(f"{award} for Mara").check()
    expect(gm.locator(f"#row-{table.mara.pk}-luck")).to_contain_text("1 → 4 1 lost to the cap")
    assert_accessible(gm)
    gm.get_by_role("button", name="Post 10 Player Points and 3 Luck").click()
    expect(gm.locator(".copy pre")).to_contain_text("Mara +3, now 4")


def test_a_large_award_fits_its_box_on_a_phone_and_a_laptop(committed_db, visit):
    table = Table(packs.rules_with(["fifth-edition"]))
    table.character(table.mara)
    gm = visit(table.gm, table.url("sheet", table.start()))
    box = gm.get_by_label("Encounter for Ysolde")
    box.fill("125000")
    name = gm.locator("label", has=box).locator("span").bounding_box()
    whole = box.bounding_box()
    assert whole["x"] + whole["width"] - name["x"] - name["width"] > 80

    gm.set_viewport_size({"width": 1280, "height": 800})
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    expect(gm.get_by_role("columnheader", name="Encounter")).to_contain_text("Any amount")


def test_a_draft_holds_only_what_was_touched_and_goes_once_it_is_posted(table, visit):
    ysolde, session = table.character(table.mara), table.start()
    cards.tap(table)
    gm = visit(table.gm, table.url("sheet", session))
    gm.get_by_label("Ride for Mara").check()
    for _ in range(3):
        cards.tap(table)
    gm.reload()
    expect(gm.get_by_label(COUNT)).to_have_value("4")
    gm.get_by_role("button", name="Post 15 Player Points and 400 EXP").click()
    expect(gm.locator(".copy pre")).to_contain_text("Ysolde +400")
    assert table.balance(ysolde, EXPERIENCE) == 400
    assert gm.evaluate(f"localStorage.getItem('sheet:{session.pk}')") is None

    sheets.undo_sheet(by(table.gm), session)
    gm.goto(table.url("sheet", session))
    expect(gm.get_by_label("Ride for Mara")).not_to_be_checked()


def test_a_count_typed_before_the_hand_moved_is_kept_and_asked_about(table, visit):
    ysolde, session = table.character(table.mara), table.start()
    gm = visit(table.gm, table.url("sheet", session))
    gm.get_by_label(COUNT).fill("2")
    cards.tap(table)
    gm.reload()
    expect(gm.get_by_label(COUNT)).to_have_value("2")
    gm.get_by_role("button", name="Post").click()
    expect(gm.get_by_role("dialog")).to_contain_text("was 0, and is now 1. You put 2.")
    gm.get_by_role("button", name="Post it with these changes").click()
    expect(gm.locator(".copy pre")).to_contain_text("Ysolde +200")
    assert table.balance(ysolde, EXPERIENCE) == 200


def test_a_sheet_left_open_says_what_changed_and_catches_up_without_losing_a_tick(table, visit):
    session = table.start()
    gm = visit(table.gm, table.url("sheet", session))
    table.post(session, {(table.jun, "gift"): 3})
    gm.get_by_label("Ride for Mara").check()
    expect(gm.locator("[data-changed]")).to_contain_text("for Jun was blank, and is now 3")
    assert_accessible(gm)
    gm.get_by_role("button", name="Show it as it is now").click()
    expect(gm.get_by_label("Gift for Jun")).to_have_value("3")
    gm.get_by_role("button", name="Save the changes").click()
    expect(gm.locator(".copy pre")).to_contain_text("Jun +8, now 8\nMara +10, now 10")


def test_review_shows_what_the_guide_proposed_and_not_the_gms_draft(table, tale, visit):
    chapter = tale.open(table.mara, table.mara, title="Her own").chapters.get()
    gm = visit(table.gm, table.url("chapter-awards", chapter))
    gm.get_by_label("Story for Mara").fill("9")
    expect(gm.get_by_text("Draft saved")).to_be_visible()
    tale.award(table.mara, chapter, each=3, ending="story")
    gm.goto(table.url("inbox"))
    gm.get_by_role("link", name="Review").click()
    expect(gm.get_by_role("button", name="Post 3 points")).to_be_visible()
    expect(gm.get_by_label("Story for Mara")).to_have_value("3")


def test_a_toast_covers_none_of_a_small_phones_sheet(table, visit):
    gm = visit(table.gm, table.url("sheet", table.start()), **SMALL_PHONE)
    gm.get_by_role("link", name="Add a player").click()
    gm.get_by_label("guest's name").fill("Zoë")
    gm.get_by_role("button", name="Add", exact=True).click()
    expect(gm.get_by_label("Ride for Zoë")).to_be_attached()
    toast, bar = gm.locator(".toast").bounding_box(), gm.locator(".post-bar").bounding_box()
    assert toast["y"] >= bar["y"] + bar["height"]
