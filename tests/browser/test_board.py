"""The board on a phone: how many taps each deed takes, and that it all fits."""

import pytest
from playwright.sync_api import expect

from campaigns.actions import spending
from campaigns.systems.pool.actions import tokens
from tests.board import Game, open_tab
from tests.browser.accessibility import assert_accessible
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.fingers import SMALL_PHONE, TOUCH, Finger, come_to_rest
from tests.table import by

SCROLLING = """() => [...document.querySelectorAll("html, #page *")]
    .filter((each) => each.clientHeight > 1 && each.scrollHeight > each.clientHeight + 1)
    .filter((each) => each.matches("html") || getComputedStyle(each).overflowY === "auto")
    .map((each) => each.id || each.tagName)"""
# Those in sight that are too small for a finger, or that lie under something else.
AWKWARD = """() => [...document.querySelectorAll("main :is(button, .button, .held, [data-tab])")]
    .filter((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        if (!width || each.closest("details:not([open]) > :not(summary)")) return false;
        const top = document.elementFromPoint(x + Math.min(width / 2, 40), y + height / 2);
        return width < 43.5 || height < 43.5 || !each.contains(top);
    }).map((each) => each.textContent.trim())"""


def board_of(visit, game, player, **options):
    return visit(player, game.url("table"), **options)


def count_of(page, name):
    return page.locator(".is-open .held", has_text=name).locator(".number")


def undo(page):
    come_to_rest(page)
    page.locator("#latest").get_by_role("button", name="Undo").click()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_tab_fits_a_phone_and_on_a_small_one_only_the_rows_scroll(visit, scheme):
    game = Game("hope-and-fear", "treasury", "fifth-edition")
    phone = board_of(visit, game, game.gm, color_scheme=scheme)
    for tab in ("Gold", "Inspiration", "XP", "Feed", "Hope"):
        open_tab(phone, tab)
        assert (phone.evaluate(SCROLLING), phone.evaluate(AWKWARD)) == ([], []), tab
    assert_accessible(phone)

    phone.set_viewport_size(SMALL_PHONE["viewport"])
    assert phone.evaluate(SCROLLING) == ["bowl-hope"]
    for name in ("Give 1 Fear", "Everyone +1", "Long rest"):
        expect(phone.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)

    phone.set_viewport_size(LAPTOP)
    for part in ("#bowl-hope", "#bowl-gold", "#feed"):
        expect(phone.locator(part)).to_be_in_viewport()
    assert_accessible(phone)

    phone.set_viewport_size(PHONE)
    count_of(phone, "Ysolde").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Help an ally")
    assert_accessible(phone)


def test_the_nine_systems_fit_with_a_request_waiting_which_one_tap_approves(visit):
    game = Game("player-points", "fortune", "pool")
    tokens.roll_remaining(by(game.gm))
    game.give(game.mara, 100)
    spending.spend(by(game.mara), game.mara, game.option("wish"), choices={"name": "Rain"})
    phone = board_of(visit, game, game.gm)
    for tab in ("Player Points", "EXP", "Story Fortune", "Combat", "Fate cards", "Pool"):
        open_tab(phone, tab)
        assert (phone.evaluate(SCROLLING), phone.evaluate(AWKWARD)) == ([], []), tab
    tops = phone.locator("[data-tab]").evaluate_all("tabs => tabs.map((tab) => tab.offsetTop)")
    assert (len(tops), len(set(tops))) == (7, 1)
    assert_accessible(phone)

    expect(phone.get_by_role("link", name="Player Points : A request waits")).to_be_visible()
    phone.get_by_role("button", name="Approve").click()
    expect(phone.locator("#latest")).to_contain_text("100 → 0 Player Points")
    expect(phone.locator(".attention b")).to_have_count(0)


@pytest.mark.sample
@pytest.mark.parametrize(("who", "verb"), [("gm", "Give"), ("mara", "Claim")])
def test_quick_taps_show_at_once_and_are_one_line_with_one_undo(visit, who, verb):
    game, held = Game("hope-and-fear"), []
    phone, other = (
        board_of(visit, game, getattr(game, who), **TOUCH),
        board_of(visit, game, game.jun),
    )
    phone.route(f"**/{game.ysolde.pk}", lambda route: held.append(route), times=1)
    Finger(
        phone.get_by_role("button", name=f"{verb} 1 Hope").and_(
            phone.get_by_role("button", name="Ysolde")
        )
    ).taps(3, apart=0.15)
    expect(phone.locator("[data-unsaved] .number")).to_have_text("5")
    expect(phone.locator("[data-unsaved] .on")).to_have_count(5)

    held[0].continue_()
    expect(count_of(other, "Ysolde")).to_have_text("5")
    expect(phone.locator("#latest")).to_contain_text("Rolled with Hope ×3 2 → 5 Hope")
    expect(phone.locator(".toast")).to_have_count(0)
    undo(phone)
    expect(count_of(other, "Ysolde")).to_have_text("2")


def test_a_tap_that_is_refused_is_taken_back_and_says_why(visit):
    game = Game("hope-and-fear")
    phone = board_of(visit, game, game.mara, **TOUCH)
    Finger(phone.get_by_role("button", name="Spend 1 Hope")).taps(3, apart=0.1)
    expect(phone.get_by_role("alert")).to_contain_text("Hope")
    come_to_rest(phone)
    expect(count_of(phone, "Ysolde")).to_have_text("0")
    expect(phone.locator("#latest")).to_contain_text("×2")


def test_one_tap_flips_destiny(visit):
    game = Game("destiny")
    game.give(game.shared("light"), 2, "light")
    phone, gm = board_of(visit, game, game.mara), board_of(visit, game, game.gm)
    phone.get_by_role("button", name="Call on Destiny").click()
    expect(gm.locator(".number")).to_have_text(["1", "1"])
    gm.get_by_role("button", name="Turn Destiny").click()
    expect(phone.locator(".number")).to_have_text(["2", "0"])


def test_1100_xp_is_divided_in_three_taps_and_its_digits_and_the_tab_is_remembered(visit):
    game = Game("fifth-edition")
    phone = board_of(visit, game, game.gm, **TOUCH)
    open_tab(phone, "XP")
    phone.get_by_role("link", name="Divide among those here").tap()
    come_to_rest(phone)
    for digit in "10":
        Finger(phone.get_by_role("button", name=digit, exact=True)).taps(2, apart=0.2)
    expect(phone.get_by_label("How much in all?")).to_have_value("1100")
    assert_accessible(phone)
    phone.get_by_role("button", name="Divide").tap()
    expect(phone.locator(".is-open .number")).to_have_text(["220"] * 5)

    phone.goto(game.url("table"))
    expect(phone.locator("#bowl-xp")).to_be_visible()


def test_a_natural_20_is_two_taps_from_any_tab(visit):
    game = Game("player-points")
    phone = board_of(visit, game, game.mara)
    phone.get_by_role("link", name="Natural 20").click()
    phone.get_by_role("dialog").get_by_role("button", name="Strength").click()
    expect(phone.locator("#latest")).to_contain_text("Natural 20 on Strength")


def test_without_javascript_a_tap_counts_and_comes_back_to_its_tab(visit):
    game = Game("treasury", "bennies")
    phone = board_of(visit, game, game.gm, java_script_enabled=False)
    open_tab(phone, "Bennies")
    phone.get_by_role("button", name="Everyone +1").click()
    expect(count_of(phone, "Ysolde")).to_have_text("4")
    phone.goto(game.url("table"))
    phone.locator("#latest").get_by_role("button", name="Undo").click()
    expect(count_of(phone, "Ysolde")).to_have_text("3")
