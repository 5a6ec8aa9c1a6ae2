from playwright.sync_api import expect


def test_a_dialog_raises_the_keyboard_only_for_typing_and_gives_focus_back(table, visit):
    phone = visit(table.gm, is_mobile=True, has_touch=True)
    opener = phone.get_by_role("link", name="Start a session")
    opener.press("Enter")
    expect(phone.get_by_role("button", name="Close")).to_be_focused()
    phone.keyboard.press("Escape")
    expect(opener).to_be_focused()

    phone.goto(table.url("characters", table.mara))
    phone.get_by_role("link", name="New").press("Enter")
    expect(phone.get_by_label("Name")).to_be_focused()
