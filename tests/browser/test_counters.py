"""A counter counts every tap, and shows it before the server has answered."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from campaigns.systems.pool.queries.hoarding import npc_count
from rules.confidence import MAX_FATIGUE
from tests.board import open_tab
from tests.browser.fingers import SMALL_PHONE, Finger, come_to_rest, slow_down, writes_from
from tests.heroes import ysolde
from tests.systems.pool.night import Night

NPC_ROLLS = "**/npc-roll"


@pytest.fixture
def night(table):
    table.rule(gm_prompts=True)
    return Night(table, 2, 4)


@pytest.fixture
def phone(table, night, visit):
    return visit(table.gm, table.url("table"), **SMALL_PHONE)


def npc_roll(phone):
    return phone.get_by_role("button", name="NPC roll", exact=True)


def expect_rolls(phone, night, rolls):
    expect(phone.locator("#npc-count:not([data-unsaved])")).to_have_text(f"{rolls} NPC rolls")
    assert npc_count(night.session).rolls == rolls


def test_six_taps_on_a_slow_link_are_six_rolls(table, night, phone, visit):
    laptop = visit(table.gm, table.url("table"))
    finger, sent = Finger(npc_roll(phone)), writes_from(phone)
    slow_down(phone, 0.4)
    finger.taps(6, apart=0.12)
    expect_rolls(phone, night, 6)
    expect_rolls(laptop, night, 6)
    assert len({parse_qs(request.post_data)["key"][0] for request in sent}) == len(sent) == 6


def test_neither_the_toast_nor_a_redraw_comes_between_the_finger_and_the_counter(night, phone):
    # On so low a screen the board scrolls whole, so a toast's usual place can fall on the button.
    phone.set_viewport_size({"width": 390, "height": 500})
    npc_roll(phone).evaluate(
        "it => scrollBy(0, it.getBoundingClientRect().top - innerHeight + 110)"
    )
    finger = Finger(npc_roll(phone))
    finger.taps(2, apart=0.3)
    for rolls in range(2, 6):
        expect_rolls(phone, night, rolls)
        expect(phone.locator(".toast")).to_contain_text(f"NPC roll {rolls}")
        finger.tap()
    expect_rolls(phone, night, 6)


def test_taps_show_at_once_and_outlast_lost_answers_and_a_reload(night, phone):
    def save_but_drop_the_reply(route):
        route.fetch()
        route.abort()

    phone.route(NPC_ROLLS, save_but_drop_the_reply)
    Finger(npc_roll(phone)).taps(3, apart=0.1)
    expect(phone.locator(".unsaved")).to_contain_text("3 actions not saved")
    phone.evaluate("Page.refresh()")
    expect(phone.locator("#npc-count")).to_have_text("3 NPC rolls")
    assert npc_count(night.session).rolls == 1

    phone.reload()
    phone.unroute_all(behavior="wait")
    expect_rolls(phone, night, 3)


def test_taps_that_are_given_up_are_taken_back(night, phone):
    phone.route(NPC_ROLLS, lambda route: route.abort())
    Finger(npc_roll(phone)).taps(2, apart=0.1)
    expect(phone.locator("#npc-count")).to_have_text("2 NPC rolls")
    phone.get_by_role("button", name="Stop").click()
    expect_rolls(phone, night, 0)


def test_what_is_tapped_next_waits_for_the_taps_before_it(table, night, phone):
    held = []
    phone.route(NPC_ROLLS, lambda route: held.append(route), times=1)
    Finger(npc_roll(phone)).taps(3, apart=0.1)
    open_tab(phone, "Combat").get_by_role("button", name="Start combat").click()
    held[0].continue_()
    expect(phone.locator("#npc-rolls")).to_contain_text("In this combat")
    labels = night.session.events.order_by("number").values_list("label", flat=True)
    assert list(labels)[-4:-1] == [f"NPC roll {n} outside combat" for n in (1, 2, 3)]


def test_a_tap_too_many_is_taken_back_and_says_why(table, tale, visit):
    phone = visit(table.mara, table.url("story", tale.story), **SMALL_PHONE)
    Finger(phone.get_by_role("button", name="+1 Fatigue")).taps(MAX_FATIGUE + 1, apart=0.1)
    expect(phone.get_by_role("alert")).to_be_visible()
    come_to_rest(phone)
    expect(phone.locator("#cast .loss:visible")).to_have_text(f"Fatigue {MAX_FATIGUE}")
    expect(phone.locator(".toast").get_by_role("button", name="Undo")).to_be_visible()


def test_checks_on_a_skill_fill_its_boxes_at_once(table, visit):
    hero = ysolde(table.mara)
    hero.check("Climb", 8)
    phone = visit(table.mara, **SMALL_PHONE)
    climb, held = phone.locator(f"#trait-{hero.trait('Climb').pk}"), []
    phone.route("**/natural-20", lambda route: held.append(route), times=1)
    finger = Finger(climb.get_by_role("button"))
    finger.taps(2, apart=0.2)
    expect(climb.locator("i.on")).to_have_count(10)
    finger.tap()
    expect(climb.locator("i.on")).to_have_count(1)

    held[0].continue_()
    expect(climb.get_by_role("img")).to_have_accessible_name("1 of 10 checks")
    expect(climb.get_by_role("link")).to_contain_text("7")
