"""Pages that are open while the host upgrades."""

import json

from playwright.sync_api import expect

from campaigns.queries import sheets
from tests.views.test_display import share


def test_a_page_with_an_older_releases_styles_loads_afresh_and_no_other_does(table, visit):
    page = visit(table.mara, table.url("home"))
    page.evaluate("window.stayed = true")
    table.give(table.mara, 77)
    expect(page.get_by_role("link", name="77")).to_be_visible()
    assert page.evaluate("window.stayed")

    page.evaluate("document.body.dataset.static = '/static/older/'")
    with page.expect_event("load"):
        table.give(table.mara, 1)
    expect(page.get_by_role("link", name="78")).to_be_visible()
    assert not page.evaluate("window.stayed")


def test_an_open_dialog_keeps_what_was_typed_and_the_page_loads_afresh_after_it(table, visit):
    page = visit(table.gm, table.url("party"))
    page.get_by_role("link", name="Give Player Points").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Note").fill("For the bridge speech")
    page.evaluate("document.body.dataset.static = '/static/older/'")
    with page.expect_response("**/reload?*") as asked:
        table.give(table.mara, 77)
    assert "hx-refresh" not in asked.value.headers
    expect(dialog.get_by_label("Note")).to_have_value("For the bridge speech")

    with page.expect_event("load"):
        page.keyboard.press("Escape")


def test_a_sheet_opens_with_the_draft_that_the_first_release_kept(table, visit):
    session = table.start()
    page = visit(table.gm, table.url("sheet", session))
    on_time, ride, best = (
        page.get_by_label(f"{award} for Mara") for award in ("On time", "Ride", "Best player")
    )
    typed = {on_time: False, ride: True, best: "3"}
    draft = {
        "lines": sheets.for_session(session).lines_version,
        "values": {field.get_attribute("name"): value for field, value in typed.items()},
    }
    page.evaluate(f"draft => localStorage.setItem('sheet:{session.pk}', draft)", json.dumps(draft))
    page.reload()
    expect(page.get_by_text("Draft restored")).to_be_visible()
    expect(on_time).not_to_be_checked()
    expect(ride).to_be_checked()
    expect(best).to_have_value("3")


def test_a_tv_of_the_first_release_is_told_to_load_afresh(table, client):
    link, told = share(table), 'hx-get="/reload"'
    refreshed = client.get(link, headers={"Live-Refresh": "1"}).text
    assert told in refreshed.partition('<div id="page">')[2]
    assert told not in client.get(link).text
