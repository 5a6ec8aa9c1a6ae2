"""Pages that are open while the host upgrades."""

from playwright.sync_api import expect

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


def test_a_tv_of_the_first_release_is_told_to_load_afresh(table, client):
    link, told = share(table), '<meta id="outdated" http-equiv="refresh" content="0">'
    refreshed = client.get(link, headers={"Live-Refresh": "1"}).text
    assert told in refreshed.partition('<div id="page">')[2]
    assert told not in client.get(link).text
