"""The TV follows the table with its own script, fits its screen, and says when it has stopped."""

import re

import pytest
from playwright.sync_api import expect

from campaigns.actions import display
from campaigns.systems.combat.actions import initiative
from campaigns.systems.combat.actions.encounters import start_combat
from rules import packs
from tests.browser.accessibility import assert_accessible
from tests.systems.pool.night import Night
from tests.table import Table, by
from tests.views.test_display import share

SMALL, LARGE = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
SKIP = "seconds => { const real = Date.now; Date.now = () => real() + seconds * 1000 }"
CUT_OFF = """() => [...document.querySelectorAll("[data-fit] *")].filter((part) => {
    const own = part.getBoundingClientRect();
    const box = part.closest("[data-fit]").getBoundingClientRect();
    return own.bottom > Math.min(box.bottom, innerHeight) + 1 || own.right > box.right + 1;
}).map((part) => part.outerHTML)"""
# As a share of the screen's height. On a 55-inch set, 3% is type 2 cm high.
SMALLEST = """selector => Math.min(...[...document.querySelectorAll(selector)]
    .map((part) => parseFloat(getComputedStyle(part).fontSize))) / innerHeight"""
NO_COLOUR = "rgba(0, 0, 0, 0)"


@pytest.fixture
def switch_on(visit):
    return lambda table, **options: visit(path=share(table), viewport=SMALL, **options)


def row_of(tv, player):
    return tv.locator(f"#row-{player.pk}")


def test_a_change_arrives_and_is_marked_unless_motion_is_reduced(table, switch_on):
    night = Night(table, 2, 3)
    tv = switch_on(table, reduced_motion="no-preference")
    # With no polling, only the stream can bring it. With the date held, the mark stays.
    tv.route("**/revision", lambda route: route.abort())
    tv.evaluate("(now => { Date.now = () => now })(Date.now())")
    night.spend(table.mara, "lucky-event")
    table.give(table.jun, 77)
    expect(tv.locator("#pool-calamity")).to_have_text("2 Calamity")
    expect(row_of(tv, table.jun)).to_contain_text("77")
    expect(row_of(tv, table.jun)).to_have_css("background-color", "rgb(58, 48, 32)")
    expect(row_of(tv, table.mara)).to_have_css("background-color", NO_COLOUR)
    assert_accessible(tv)
    tv.emulate_media(reduced_motion="reduce")
    expect(row_of(tv, table.jun)).to_have_css("background-color", NO_COLOUR)


def test_it_loads_no_script_or_style_but_its_own(table, switch_on):
    loaded = switch_on(table).evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assets = [name for name in loaded if re.search(r"\.(js|css)$", name)]
    assert assets
    assert [name for name in assets if "/tv/" not in name] == []


@pytest.mark.parametrize(
    "stream",
    [lambda route: route.fulfill(status=204), lambda route: None],
    ids=["none is offered", "a proxy buffers it"],
)
def test_with_no_stream_it_polls(table, switch_on, stream):
    tv = switch_on(table)
    tv.route("**/live", stream)
    tv.reload()
    table.give(table.jun, 77)
    expect(row_of(tv, table.jun)).to_contain_text("77")


def test_it_says_when_it_has_stopped_and_catches_up_afterwards(table, switch_on):
    tv = switch_on(table)
    expect(tv.get_by_text("Live", exact=True)).to_be_visible()
    tv.route("**/display/**", lambda route: route.abort())
    tv.evaluate(SKIP, 60)
    table.give(table.jun, 77)
    expect(tv.get_by_role("alert")).to_contain_text("stopped updating")
    expect(tv.get_by_text("Live", exact=True)).to_be_hidden()
    assert_accessible(tv)
    tv.unroute("**/display/**")
    expect(row_of(tv, table.jun)).to_contain_text("77")
    expect(tv.get_by_role("alert")).to_have_count(0)


def test_a_revoked_link_clears_the_screen(table, switch_on):
    tv = switch_on(table)
    display.revoke_display(by(table.gm))
    expect(tv.get_by_role("alert")).to_contain_text("This link has ended")
    expect(tv.get_by_role("main")).to_be_empty()


def test_it_asks_to_stay_awake_again_whenever_it_is_shown(table, switch_on):
    tv = switch_on(table)
    tv.add_init_script("asked = []; WakeLock.prototype.request = async (kind) => asked.push(kind)")
    tv.reload()
    tv.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert tv.evaluate("asked") == ["screen", "screen"]


def seat_ten(table):
    players = [table.mara, table.jun, *table.seat(*(f"Player {each}" for each in "ABCDEFGH"))]
    heroes = [table.character(each, f"Brother Ash of {each}") for each in players]
    table.start(*players)
    return heroes


def assert_readable(tv, selector, smallest):
    for size in (SMALL, LARGE):
        tv.set_viewport_size(size)
        tv.reload()
        tv.evaluate("document.fonts.ready.then(() => {})")
        expect(tv.locator("tbody tr")).to_have_count(10)
        assert tv.evaluate(CUT_OFF) == []
        assert tv.evaluate("document.documentElement.scrollHeight") == size["height"]
        assert tv.evaluate(SMALLEST, selector) >= smallest


def test_ten_players_fit_with_their_tokens(switch_on):
    table = Table(packs.rules_with(["hope-and-fear", "player-points", "treasury"]))
    table.give(seat_ten(table)[0], 1210, "gold")
    tv = switch_on(table)
    assert_readable(tv, "tbody b, .figure", 0.033)
    expect(tv.locator("tbody .tokens").first).to_be_visible()


def test_ten_players_fit_beside_the_pool_and_a_countdown(table, switch_on):
    heroes = seat_ten(table)
    start_combat(by(table.gm))
    for face, hero in enumerate(heroes, 5):
        initiative.roll_initiative(by(table.gm), hero, face=face)
    initiative.roll_for_npc(by(table.gm), name="Ogre", face=19, attacks=3)
    tv = switch_on(table)
    expect(tv.get_by_label("Initiative").get_by_role("listitem")).to_have_count(13)
    assert_readable(tv, "tbody b, .figure, .ranking span", 0.03)
