"""A sheet saves what was touched, and asks if anything that it showed has changed behind it."""

import pytest

from campaigns.actions import attendance, sessions
from campaigns.actions.sheets import StaleSheet
from campaigns.systems.fate_deck.queries.piles import hand
from rules.currency import EXPERIENCE
from tests.sheets import OpenSheet, add_luck
from tests.systems.fate_deck import cards
from tests.table import by


@pytest.fixture
def ysolde(table):
    return table.character(table.mara)


@pytest.fixture
def session(table, ysolde):
    return table.start()


def test_a_changed_amount_is_shown_both_ways_and_the_ticks_are_kept(table, session):
    sheet = OpenSheet(table, session)
    sheet["Ride for Mara"] = True
    table.campaign.reasons.filter(slug="ride").update(low=2, high=2)
    assert "“Gave a ride” was +5, and is now +2." in sheet.preview()["changed"]
    assert "“Gave a ride” was +5, and is now +2." in sheet.post_and_agree()
    assert table.balance(table.mara) == 7


def test_cards_drawn_while_the_sheet_is_open_are_asked_about_and_paid(table, ysolde, session):
    cards.tap(table)
    sheet = OpenSheet(table, session)
    for _ in range(3):
        cards.tap(table)
    assert "Fate cards never played was 1, and is now 4." in sheet.post_and_agree()
    assert table.balance(ysolde, EXPERIENCE) == 400


def test_cards_played_while_the_sheet_is_open_pay_nothing(table, ysolde, session):
    drawn = [cards.tap(table), cards.tap(table)]
    sheet = OpenSheet(table, session)
    for card in drawn:
        cards.play(table, card)
    assert "was 2, and is now 0." in sheet.post_and_agree()
    assert table.balance(ysolde, EXPERIENCE) == 0


def test_a_typed_count_is_kept_and_shown_beside_the_hands(table, ysolde, session):
    sheet = OpenSheet(table, session)
    sheet["cards"] = 3
    cards.tap(table)
    assert "was 0, and is now 1. You put 3." in sheet.post_and_agree()
    assert table.balance(ysolde, EXPERIENCE) == 300


def test_a_reopened_sessions_sheet_opens_on_the_hand_as_it_is_now(table, ysolde, session):
    cards.tap(table)
    assert OpenSheet(table, session).post() is None
    sessions.reopen_session(by(table.gm), session)
    cards.play(table, hand(session)[0])
    sheet = OpenSheet(table, session)
    assert (sheet["cards"], sheet.post()) == ("0", None)
    assert table.balance(ysolde, EXPERIENCE) == 0


def test_a_sheet_posted_elsewhere_is_amended_only_where_this_one_was_touched(table, session):
    sheet = OpenSheet(table, session)
    sheet["Gift for Jun"] = 2
    table.post(session, {(table.mara, "ride"): 1, (table.jun, "gift"): 4})
    asked = sheet.post_and_agree()
    assert "The sheet was not yet posted, and is now posted." in asked
    assert "“Gave a ride” for Mara was blank, and is now a tick." in asked
    assert "“A gift for the GM” for Jun was blank, and is now 4. You put 2." in asked
    assert (table.balance(table.mara), table.balance(table.jun)) == (10, 7)


def test_a_latecomer_gets_the_routine_awards_and_an_absentee_nothing(table, session):
    sheet, (priya,) = OpenSheet(table, session), table.seat("Priya")
    sheet["Ride for Jun"] = True
    attendance.arrive(by(table.gm), session, players=[priya])
    attendance.mark(by(table.gm), session.attendances.get(player=table.jun), "absent")
    assert "Priya is new on the sheet. Jun is no longer on the sheet." in sheet.post_and_agree()
    assert (table.balance(priya), table.balance(table.jun)) == (5, 0)


def test_a_balance_that_moved_is_asked_about_only_where_a_cap_could_take_the_award(table, session):
    add_luck(table)
    sheet = OpenSheet(table, session)
    sheet["Brave for Mara"] = True
    table.give(table.mara, 7)
    table.give(table.jun, 4, "luck")
    assert sheet.preview()["changed"] == ""
    table.give(table.mara, 4, "luck")
    assert sheet.post_and_agree().endswith("opened it. Mara had 0 Luck, and now has 4.")


def test_a_yes_sent_with_the_old_page_posts_the_same_and_a_resend_counts_once(table, session):
    """As the dialog sends it, where a page without JavaScript is brought up to date first."""
    sheet = OpenSheet(table, session)
    sheet["Ride for Mara"], sheet["On time for Jun"] = True, False
    cards.tap(table)
    sent = dict(sheet.fields)
    (sent["confirm"],) = sheet.post().answers
    assert [sheet.client.post(sheet.url, sent).status_code for _ in range(2)] == [302, 302]
    assert (table.balance(table.mara), table.balance(table.jun)) == (10, 4)
    assert table.campaign.batches.filter(action="post_sheet").count() == 1


def test_a_damaged_snapshot_cannot_overwrite_a_newer_sheet(table, session):
    sheet = OpenSheet(table, session)
    sheet.fields["snapshot"] += "x"
    table.post(session, {(table.mara, "ride"): 1})
    assert isinstance(sheet.post(), StaleSheet)


def test_awards_proposed_while_the_gms_sheet_is_open_are_shown_first(table, tale):
    chapter = tale.open(table.mara, table.mara, title="Her own").chapters.get()
    sheet = OpenSheet(table, chapter, route="chapter-awards")
    tale.award(table.mara, chapter, each=3, ending="story")
    asked = sheet.post_and_agree()
    assert "The chapter was open, and is now closed." in asked
    assert "for Mara was 2, and is now 3." in asked
    assert tale.fortune(table.mara) == 3
