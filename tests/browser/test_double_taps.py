"""A double tap is one intention, whatever has come under the finger by its second half."""

import pytest
from playwright.sync_api import expect

from campaigns.actions import spending, tokens
from tests.browser.fingers import TOUCH, Finger, come_to_rest, middle_of, slow_down, writes_from
from tests.systems.pool.night import Night
from tests.table import by


def spend_5(phone):
    return phone.get_by_role("button", name="Spend 5")


def balance(phone):
    return phone.locator("#purse-player-points .figure")


@pytest.mark.parametrize(("apart", "delay"), [(0.25, 0), (0.6, 0), (0.4, 0.7)])
def test_a_double_tap_pays_once_and_buying_again_pays_again(table, visit, apart, delay):
    table.give(table.mara, 14)
    phone = visit(table.mara, **TOUCH)
    finger, sent = Finger(spend_5(phone)), writes_from(phone)
    slow_down(phone, delay)
    finger.tap()
    if not delay:
        expect(balance(phone)).to_have_text("9")
    finger.tap_again(apart)
    expect(balance(phone)).to_have_text("9")
    come_to_rest(phone)
    assert (len(sent), table.balance(table.mara)) == (1, 9)

    finger.tap()
    expect(balance(phone)).to_have_text("4")


def test_a_second_tap_a_second_later_is_on_purpose(table, visit):
    table.give(table.mara, 14)
    phone = visit(table.mara, **TOUCH)
    finger = Finger(spend_5(phone))
    finger.tap()
    expect(balance(phone)).to_have_text("9")
    finger.tap_again(1)
    expect(balance(phone)).to_have_text("4")


def test_a_double_click_and_a_held_enter_each_pay_once(table, visit):
    table.give(table.mara, 24)
    laptop = visit(table.mara)
    sent = writes_from(laptop)
    spend_5(laptop).dblclick()
    expect(balance(laptop)).to_have_text("19")
    spend_5(laptop).focus()
    laptop.keyboard.down("Enter")
    expect(balance(laptop)).to_have_text("14")
    laptop.keyboard.down("Enter")
    come_to_rest(laptop)
    assert (len(sent), table.balance(table.mara)) == (2, 14)


def test_when_only_one_is_affordable_the_success_and_its_undo_stay(table, visit):
    table.give(table.mara, 5)
    phone = visit(table.mara, **TOUCH)
    phone.route(phone.url, lambda refresh: refresh.abort())
    finger = Finger(spend_5(phone))
    finger.taps(2, apart=0.4)
    undo = phone.locator(".toast").get_by_role("button", name="Undo")
    expect(undo).to_be_visible()
    come_to_rest(phone)
    expect(phone.locator(".toast")).to_have_count(1)

    # The page has not been redrawn, so it still offers what can no longer be paid for.
    finger.tap()
    expect(phone.get_by_role("alert")).to_contain_text("5 short")
    undo.click()
    expect(undo).to_be_hidden()
    assert table.balance(table.mara) == 5


def test_a_double_tap_on_approve_leaves_the_request_that_slid_up(table, visit):
    for player in (table.mara, table.jun):
        table.give(player, 100)
        spending.spend(by(player), player, table.option("wish"), choices={"name": "A castle"})
    phone = visit(table.gm, table.url("inbox"), **TOUCH)
    approve = phone.get_by_role("button", name="Approve")
    finger = Finger(approve.first)
    finger.tap()
    expect(approve).to_have_count(1)
    assert finger.is_over(approve)
    finger.tap_again(0.6)
    come_to_rest(phone)
    assert sorted(map(table.balance, (table.mara, table.jun))) == [0, 100]


def test_a_double_tap_on_use_takes_one_banked_use(table, visit):
    option = table.currency().options.first()
    table.campaign.options.filter(pk=option.pk).update(effect="banked")
    table.give(table.mara, 200)
    for _ in range(2):
        table.spend(table.mara, option.slug)
    phone = visit(table.mara, **TOUCH)
    finger, sent = Finger(phone.get_by_role("button", name=f"Use {option}")), writes_from(phone)
    finger.tap()
    expect(phone.get_by_text("1 banked")).to_be_visible()
    finger.tap_again(0.5)
    come_to_rest(phone)
    assert len(sent) == 1


def test_the_second_tap_does_not_press_the_dialog_that_the_first_opened(table, visit):
    night = Night(table, 2, 2)
    phone = visit(table.mara, table.url("table"), **TOUCH)
    opener = phone.get_by_role("link", name="+1d6 damage")
    spend = phone.get_by_role("dialog").get_by_role("button", name="5")
    opener.click()
    finger = Finger(spend)
    drop = finger.spot["y"] - middle_of(opener)["y"]
    phone.keyboard.press("Escape")
    # As on a fuller page, the opener is just where the die's face will come up.
    phone.evaluate(
        "drop => { document.querySelector('main').style.translate = `0 ${drop}px` }", drop
    )
    come_to_rest(phone)

    finger.tap()
    expect(spend).to_be_visible()
    assert finger.is_over(spend)
    finger.tap_again(0.5)
    come_to_rest(phone)
    assert night.tokens == (4, 0)

    sent = writes_from(phone)
    finger.tap()
    expect(spend).to_be_hidden()
    finger.tap_again(0.5)
    come_to_rest(phone)
    expect(phone.get_by_role("dialog")).to_be_hidden()
    assert (len(sent), night.tokens) == (1, (3, 1))


def test_a_double_tap_makes_one_token_and_shows_its_secret(table, visit):
    phone = visit(table.mara, table.url("tokens"), **TOUCH)
    phone.get_by_label("Name").fill("Bot")
    finger = Finger(phone.get_by_role("button", name="Make a token"))
    slow_down(phone, 0.6)
    finger.taps(2, apart=0.3)
    assert tokens.use(phone.locator(".copy pre").inner_text()) == table.mara
    assert table.mara.tokens.count() == 1


def test_the_second_tap_does_nothing_on_the_page_that_the_first_led_to(table, visit):
    for name in ("Bot", "Macro"):
        table.client(table.mara).post(table.url("tokens"), {"name": name})
    phone = visit(table.mara, table.url("tokens"), **TOUCH)
    revoke = phone.get_by_role("button", name="Revoke")
    finger = Finger(revoke.first)
    finger.tap()
    expect(revoke).to_have_count(1)
    assert finger.is_over(revoke)
    finger.tap_again(0.6)
    come_to_rest(phone)
    assert table.mara.tokens.get().name == "Macro"


def test_without_javascript_a_double_tap_pays_once(table, visit):
    table.give(table.mara, 14)
    phone = visit(table.mara, java_script_enabled=False, **TOUCH)
    finger = Finger(spend_5(phone))
    slow_down(phone, 0.6)
    finger.taps(2, apart=0.25)
    expect(balance(phone)).to_have_text("9")
    expect(phone.get_by_role("button", name="Undo").first).to_be_visible()
    assert table.balance(table.mara) == 9


def test_a_second_tap_that_becomes_no_click_does_not_hold_back_the_redraw(table, visit):
    first = visit(table.mara).evaluate("""() => {
        for (const name of ["pointerdown", "pointerup"]) dispatchEvent(new PointerEvent(name));
        const longPress = new Promise((end) => setTimeout(end, 900, "a long press"));
        return Promise.race([Taps.rest().then(() => "the redraw"), longPress]);
    }""")
    assert first == "the redraw"
