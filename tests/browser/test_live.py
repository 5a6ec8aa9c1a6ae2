"""Pages that keep themselves current, and what they must not disturb while they do."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from campaigns.systems.pool.actions import hoarding
from tests.board import open_tab
from tests.systems.pool.night import Night
from tests.table import by

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Any page may hold a form of its own, with no id, below a notice that comes and goes.
FORM = """<form action="/x"><label>Draft <input name="draft"></label>
    <label><input type="checkbox" name="sure"> Sure</label></form>"""
NOTICE = '<form action="/y"><label>Other <input name="other"></label></form>'
MORPH = """html => {
    const fresh = document.createElement("div");
    Object.assign(fresh, { id: "page", innerHTML: `<main>${html}</main>` });
    Morph.into(document.getElementById("page"), fresh);
}"""
HEARTBEAT = ": heartbeat\n\n"
HOLD_BACK = """pieces => {
    const real = fetch;
    const bytes = pieces.map((each) => new TextEncoder().encode(each));
    const start = (stream) => bytes.forEach((each) => stream.enqueue(each));
    window.fetch = async (url, options) =>
        url.endsWith("/live") ? new Response(new ReadableStream({ start })) : real(url, options);
}"""


@pytest.fixture
def night(table):
    return Night(table, 2, 4)


@pytest.fixture
def phone(table, night, visit):
    page = visit(table.mara, table.url("table"))
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    return page


def expect_fortune(page, tokens):
    expect(page.locator("#pool-fortune")).to_have_text(f"{tokens} table Fortune")


def test_a_refresh_moves_no_focus_and_closes_no_dialog(table, night, phone):
    see_all = open_tab(phone, "Feed").get_by_role("link", name="See all")
    see_all.focus()
    hoarding.start_break(by(table.gm))
    expect(phone.locator("#clock")).to_contain_text("On a break")
    expect(see_all).to_be_focused()

    open_tab(phone, "Pool").get_by_role("link", name="A lucky event").click()
    phone.get_by_label("Note").fill("The door is unlo")
    night.spend(table.gm, "unlucky-event")
    expect_fortune(phone, 3)
    phone.keyboard.type("cked")
    expect(phone.get_by_label("Note")).to_have_value("The door is unlocked")


def test_a_half_filled_form_survives_a_new_neighbour(visit):
    page = visit(path="/sign-in")
    page.evaluate(MORPH, FORM)
    page.get_by_label("Sure").check()
    page.get_by_label("Draft").fill("Half a thou")
    page.evaluate(MORPH, NOTICE + FORM)
    page.keyboard.type("ght")
    expect(page.get_by_label("Draft")).to_have_value("Half a thought")
    expect(page.get_by_label("Sure")).to_be_checked()
    expect(page.get_by_label("Other")).to_be_empty()


def test_ones_own_write_costs_one_refresh(table, night, phone):
    fetched = []
    phone.on("request", lambda request: request.url == phone.url and fetched.append(request))
    phone.get_by_role("link", name="A lucky event").click()
    phone.get_by_role("button", name="Spend table Fortune").click()
    expect_fortune(phone, 1)
    night.spend(table.gm, "unlucky-event")
    expect_fortune(phone, 2)
    assert len(fetched) == 2


def test_a_sleeping_phone_lets_go_of_its_stream_and_catches_up_on_waking(table, night, phone):
    with phone.expect_event("requestfailed", lambda request: request.url.endswith("/live")):
        phone.evaluate(SET_HIDDEN, True)
    night.spend(table.gm, "unlucky-event")
    # With the timers stopped, only waking itself can bring the news.
    phone.evaluate("for (let id = setTimeout(() => {}); id; id--) clearInterval(id)")
    phone.evaluate(SET_HIDDEN, False)
    expect_fortune(phone, 3)


@pytest.mark.parametrize(
    "stream",
    [lambda route: route.fulfill(status=204), lambda route: None],
    ids=["none is offered", "a proxy buffers it"],
)
def test_a_page_with_no_stream_polls(table, night, phone, stream):
    phone.route("**/live", stream)
    phone.reload()
    night.spend(table.gm, "unlucky-event")
    expect_fortune(phone, 3)


def behind_a_proxy_that_passes(phone, pieces):
    """Each stream brings only these pieces, and then stays open."""
    phone.add_init_script(f"({HOLD_BACK})({pieces})")
    phone.reload()
    expect(phone.get_by_text("Live", exact=True)).to_be_visible()


@pytest.mark.parametrize(
    "pieces", [[HEARTBEAT], [HEARTBEAT * 2, HEARTBEAT]], ids=["only its start", "in bursts"]
)
def test_a_page_whose_stream_is_held_back_polls(table, night, phone, pieces):
    behind_a_proxy_that_passes(phone, pieces)
    night.spend(table.gm, "unlucky-event")
    expect_fortune(phone, 3)


def test_a_stream_that_once_kept_news_back_is_not_trusted_again(table, night, phone):
    behind_a_proxy_that_passes(phone, [HEARTBEAT, HEARTBEAT])
    night.spend(table.gm, "unlucky-event")
    phone.evaluate("(real => { Date.now = () => real() + 26_000 })(Date.now)")
    expect_fortune(phone, 3)
    night.spend(table.gm, "unlucky-event")
    expect_fortune(phone, 4)


def test_a_real_stream_is_found_prompt(table, phone):
    assert phone.evaluate("url => Live.isPrompt(url)", table.url("live"))


def test_a_retired_players_page_goes(table, phone):
    table.campaign.players.filter(pk=table.mara.pk).update(retired_at=timezone.now())
    table.give(table.jun, 1)
    expect(phone.locator("#pool")).to_have_count(0)


def test_the_app_can_be_added_to_a_home_screen(visit):
    page = visit(path="/sign-in")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert [page.request.get(icon["url"]).ok for icon in found["manifest"]["icons"]] == [True, True]


@pytest.mark.sample
def test_anothers_flip_brings_only_the_shared_parts_and_they_still_work(table, night, phone):
    with phone.expect_response(phone.url) as refresh:
        night.spend(table.gm, "unlucky-event")
    assert 'id="parts"' in refresh.value.text()
    expect_fortune(phone, 3)
    expect(phone.locator("#feed")).to_contain_text("an unlucky event")
    phone.locator("#spend-critical").click()
    expect(phone.get_by_role("dialog")).to_be_visible()


def test_a_page_that_lacks_a_part_is_fetched_whole(table, night, phone):
    phone.evaluate("document.getElementById('feed').remove()")
    night.spend(table.gm, "unlucky-event")
    expect(phone.locator("#feed")).to_contain_text("an unlucky event")


def test_with_no_write_the_feed_still_refreshes_and_later_the_whole_page(table, phone):
    skip = "seconds => { const real = Date.now; Date.now = () => real() + seconds * 1000 }"
    table.campaign.players.filter(pk=table.jun.pk).update(name="June")
    table.campaign.sessions.update(number=7)
    phone.evaluate(skip, 31)
    expect(phone.locator("#feed")).to_contain_text("June")
    expect(phone.get_by_role("heading", name="Session 1")).to_be_visible()
    phone.evaluate(skip, 90)
    expect(phone.get_by_role("heading", name="Session 7")).to_be_visible()
