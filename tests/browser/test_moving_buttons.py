"""Nothing that acts slides under a finger."""

from playwright.sync_api import expect

from campaigns.actions import spending
from tests.browser.accessibility import assert_accessible
from tests.browser.fingers import SMALL_PHONE, Finger, come_to_rest
from tests.systems.pool.night import Night
from tests.table import by

# When the page was last redrawn, in seconds, which is how a touch gives its time.
NOTE_REDRAWS = """document.addEventListener("refreshed", () =>
    (window.redrawnAt = Date.now() / 1000))"""
CONTROLS_UNDER = """undo => [...document.querySelectorAll("#page :is(a, button)")]
    .filter((each) => Taps.overlap(each.getBoundingClientRect(), undo.getBoundingClientRect()))
    .map((each) => each.textContent)"""


def face(phone, player, number):
    return phone.get_by_role("form", name=f"{player}'s d4").get_by_role("button", name=number)


def test_each_d4_goes_to_the_player_whose_row_it_was(table, visit):
    night = Night(table, None, None, None, None)
    mara, jun, priya, tomas = night.players
    phone, her_phone = (visit(who, table.url("table"), **SMALL_PHONE) for who in (table.gm, jun))
    rolls = {mara: "1", priya: "3", tomas: "4"}
    fingers = [Finger(face(phone, player, number)) for player, number in rolls.items()]

    her_phone.get_by_role("button", name="2", exact=True).click()
    for rolled, finger in enumerate(fingers, start=1):
        expect(phone.locator(".has-rolled")).to_have_count(rolled)
        if rolled == 2:
            assert_accessible(phone)
        finger.tap()
    expect(phone.locator("#still-to-roll")).to_have_count(0)
    openings = night.session.events.filter(action="pool.opening")
    faces = {event.player: event.details["face"] for event in openings}
    assert faces == {mara: 1, jun: 2, priya: 3, tomas: 4}


def test_a_request_that_another_phone_slides_under_the_finger_is_not_approved(table, visit):
    for player in (table.mara, table.jun):
        table.give(player, 100)
        spending.spend(by(player), player, table.option("wish"), choices={"name": "A castle"})
    phone, other = (visit(table.gm, table.url("inbox"), **SMALL_PHONE) for _ in range(2))
    approve = phone.get_by_role("button", name="Approve")
    finger = Finger(approve.first)
    phone.evaluate(NOTE_REDRAWS)

    other.get_by_role("button", name="Approve").first.click()
    expect(approve).to_have_count(1)
    assert finger.is_over(approve)
    finger.tap(at=phone.evaluate("redrawnAt") + 0.3)
    expect(phone.locator(".toast.refused")).to_contain_text("moved just as you tapped")
    come_to_rest(phone)
    assert sorted(map(table.balance, (table.mara, table.jun))) == [0, 100]

    finger.tap()
    expect(approve).to_have_count(0)


def test_a_button_stays_under_the_finger_when_its_purchase_adds_a_row_above(table, visit):
    option = table.currency().options.first()
    table.campaign.options.filter(pk=option.pk).update(effect="banked")
    table.give(table.mara, 200)
    phone = visit(table.mara, **SMALL_PHONE)
    buy = phone.locator(f"#offer-{option.pk}").get_by_role("button")
    finger = Finger(buy)
    finger.tap()
    expect(phone.get_by_text("1 banked")).to_be_visible()
    assert finger.is_over(buy)
    finger.tap_again(1)
    expect(phone.get_by_text("2 banked")).to_be_visible()


def test_a_toasts_undo_covers_no_control_on_a_small_phone(table, visit):
    table.rule(gm_prompts=True)
    Night(table, 2, 4)
    phone = visit(table.gm, table.url("table"), **SMALL_PHONE)
    phone.get_by_role("button", name="NPC roll", exact=True).tap()
    undo = phone.locator(".toast").get_by_role("button", name="Undo")
    expect(undo).to_be_visible()
    come_to_rest(phone)
    assert undo.evaluate(CONTROLS_UNDER) == []
