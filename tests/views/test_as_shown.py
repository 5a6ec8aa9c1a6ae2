"""A form or button saves what it showed. `test_every_edit.py` walks the editing forms."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from campaigns.actions import attendance, characters, sessions, traits
from campaigns.models.sessions import MAX_SESSION_NOTES
from tests.filling import Filling
from tests.systems.pool.night import Night
from tests.table import by


def form(table, player, route, *arguments, on=None):
    """The route's own form, or the one that posts to it from the page `on`."""
    client = table.client(player)
    return Filling(client, table.url(route, *arguments), on and client.get(on))


def reprice(table, slug, **values):
    table.campaign.options.filter(slug=slug).update(**values)


@pytest.fixture
def session(table):
    made = sessions.record_session(by(table.gm), day=date(2020, 5, 1), gm=table.gm, present=[]).made
    return table.campaign.sessions.get(pk=made)


def reroll_button(table):
    reroll = table.option("reroll")
    return form(table, table.mara, "spend", reroll, table.mara, on=table.url("home"))


def test_a_one_tap_spend_asks_when_its_price_has_risen(table):
    table.give(table.mara, 10)
    reprice(table, "reroll", price=1)
    button = reroll_button(table)
    reprice(table, "reroll", price=4)

    asked = button.sent_back()
    assert "is now 4. You were shown 1." in asked.question
    assert table.balance(table.mara) == 10

    asked.answer("Go ahead at 4")
    assert table.balance(table.mara) == 6


def test_a_yes_to_one_price_is_no_yes_to_the_next(table):
    table.give(table.mara, 10)
    button = reroll_button(table)
    reprice(table, "reroll", price=6)
    asked = button.sent_back()
    reprice(table, "reroll", price=9)
    assert "is now 9" in asked.sent_back(confirm=asked.answers["Go ahead at 6"]).question


def test_a_new_price_that_is_out_of_reach_is_refused_without_a_question(table):
    table.give(table.mara, 5)
    button = reroll_button(table)
    reprice(table, "reroll", price=8)
    refused = button.sent_back()
    assert ("that takes 8" in refused.question, refused.answers) == (True, {})


def test_a_resent_spend_is_a_repeat_though_the_price_has_since_changed(table):
    table.give(table.mara, 20)
    button = reroll_button(table)
    button.save()
    reprice(table, "reroll", price=8)
    button.save()
    assert table.balance(table.mara) == 15


def test_a_price_of_all_that_is_held_asks_when_more_is_held(table):
    table.give(table.mara, 5)
    reprice(table, "reroll", pricing="all", price=1)
    button = reroll_button(table)
    table.give(table.mara, 3)
    assert "is now 8. You were shown 5." in button.sent_back().question


def test_a_price_that_was_the_buyers_to_name_is_not_silently_replaced(table):
    table.give(table.mara, 10)
    reprice(table, "reroll", pricing="range", price=1)
    dialog = form(table, table.mara, "spend", table.option("reroll"), table.mara)
    reprice(table, "reroll", pricing="fixed", price=4)
    assert "is now 4" in dialog.sent_back(points=2).question


def test_a_request_shown_at_30_is_not_made_at_60(table):
    table.give(table.mara, 100)
    reprice(table, "wish", price=30)
    dialog = form(table, table.mara, "spend", table.option("wish"), table.mara)
    assert "It costs 30." in dialog.words
    reprice(table, "wish", price=60)

    asked = dialog.sent_back(name="A castle")
    assert "is now 60. You were shown 30." in asked.question
    assert (asked["name"], table.campaign.proposals.count()) == ("A castle", 0)

    asked.answer("Go ahead at 60")
    request = table.campaign.proposals.get()
    approval = form(table, table.gm, "approve", request, on=table.url("inbox"))
    reprice(table, "wish", price=90)
    approval.save()
    assert table.balance(table.mara) == 40


def test_accepting_an_offer_asks_when_ones_own_share_has_grown(table, tale):
    tale.hold(table.jun, 21)
    tale.hold(table.mara, 21)
    reprice(table, "minor-providence", price=3)
    offer = tale.offer(table.jun, 3, "minor-providence")
    dialog = form(table, table.mara, "accept", offer, offer.option)
    reprice(table, "minor-providence", price=5)

    asked = dialog.sent_back(words="A rope")
    assert "is now 2. You were shown 0." in asked.question
    asked.answer("Go ahead at 2")
    assert (tale.fortune(table.jun), tale.fortune(table.mara)) == (18, 19)


def test_a_call_for_help_asks_when_its_price_has_changed(table, tale):
    reprice(table, "major-providence", price=10)
    dialog = form(table, table.mara, "ask-for-help", table.option("major-providence"), table.mara)
    reprice(table, "major-providence", price=12)
    assert "is now 12. You were shown 10." in dialog.sent_back(benefit="survive").question


def test_a_pledge_asks_when_what_is_needed_has_changed(table, tale):
    reprice(table, "major-providence", price=5)
    for player in (table.jun, tale.tomas):
        tale.hold(player, 21)
    call = tale.ask()
    dialog = form(table, table.jun, "pledge", call, table.jun)
    tale.pledge(tale.tomas, call, 3)

    asked = dialog.sent_back(points=2)
    assert "still needs is now 2. You were shown 5." in asked.question
    asked.answer("Go ahead at 2")
    assert tale.fortune(table.jun) == 19


def test_an_enemy_critical_asks_when_a_latecomer_has_raised_its_price(table):
    night = Night(table, 4, 4)
    dialog = form(table, table.gm, "pool-spend", "enemy-critical")
    attendance.arrive(by(table.gm), night.session, players=[], guest="Zoë")

    asked = dialog.sent_back(note="The ogre")
    assert "is now 3. You were shown 2." in asked.question
    asked.answer("Go ahead at 3")
    assert night.tokens == (4, 0)


def test_an_enemy_critical_asks_when_it_would_flip_more_than_it_said(table):
    night = Night(table, 4, 4, 2)
    dialog = form(table, table.gm, "pool-spend", "enemy-critical")
    assert "flips all 4" in dialog.words
    night.spend(table.mara, "lucky-event")
    assert "flips is now 5. You were shown 4." in dialog.sent_back().question


def test_give_asks_when_the_chosen_awards_amount_has_changed(table):
    dialog = form(table, table.gm, "give-award", table.currency())
    table.campaign.reasons.filter(slug="on-time").update(low=7, high=7)

    asked = dialog.sent_back(holders=table.mara, reason=table.reason("on-time"))
    assert "is now 7. You were shown 1." in asked.question
    asked.answer("Go ahead at 7")
    assert table.balance(table.mara) == 7


def test_an_exp_mark_keeps_its_tick_through_a_changed_amount_and_a_debt(table):
    hero, notch = table.character(table.mara), table.reason("notch")
    table.start()
    marks = form(table, table.gm, "give-mark", on=table.url("table"))
    table.campaign.reasons.filter(slug="notch").update(low=-200, high=-200)

    asked = marks.sent_back(characters=hero, mark=notch)
    assert "is now −200. You were shown −500." in asked.question
    asked = asked.sent_back(confirm=asked.answers["Go ahead at −200"])
    assert (asked["characters"], asked["mark"]) == (str(hero.pk), str(notch.pk))
    asked.answer("Allow the debt")
    assert table.balance(hero, "exp") == -200


def test_keeping_theirs_still_saves_ones_other_changes(table, session):
    stale = form(table, table.gm, "edit-session", session)
    form(table, table.gm, "edit-session", session).save(notes="Theirs")
    stale.sent_back(notes="Mine", number=40).answer("Keep theirs")
    session.refresh_from_db()
    assert (session.notes, session.number) == ("Theirs", 40)


def test_the_question_names_their_other_changes_which_are_kept(table, session):
    stale = form(table, table.gm, "edit-session", session)
    form(table, table.gm, "edit-session", session).save(notes="Theirs", number=40)
    assert "The change to “Session number” is kept." in stale.sent_back(notes="Mine").question


def test_both_notes_can_be_joined_before_answering(table, session):
    stale = form(table, table.gm, "edit-session", session)
    form(table, table.gm, "edit-session", session).save(notes="Theirs")
    stale.sent_back(notes="Mine").answer("Save mine", notes="Theirs\nMine")
    session.refresh_from_db()
    assert session.notes == "Theirs\nMine"


def test_a_form_that_comes_back_with_an_error_still_knows_what_it_showed(table, session):
    stale = form(table, table.gm, "edit-session", session)
    form(table, table.gm, "edit-session", session).save(notes="Theirs")
    stale.sent_back(number="forty").save(number=40)
    session.refresh_from_db()
    assert (session.notes, session.number) == ("Theirs", 40)


def test_two_people_who_make_the_same_change_are_not_asked(table):
    first, second = (form(table, table.gm, "rename-seat", table.mara) for _ in range(2))
    first.save(name="Mo")
    second.save(name="Mo")
    assert table.campaign.events.filter(action="seat.rename").count() == 1


def test_a_skill_added_behind_edit_numbers_keeps_its_value(table):
    hero = table.campaign.characters.get(
        pk=characters.create_character(by(table.mara), table.mara, name="Oda").made
    )
    stale = form(table, table.mara, "set-starts", hero)
    traits.add_trait(by(table.mara), hero, "skill", name="Climb", start=4)
    strength = f"start-{hero.traits.get(name='Strength').pk}"
    stale.sent_back(**{strength: "x"}).save(**{strength: 12})
    assert hero.traits.get(name="Climb").start == 4


def test_changes_that_do_not_fit_together_are_refused(table):
    reprice(table, "reroll", pricing="range", price=1, max_price=9)
    first, second = (form(table, table.gm, "edit-line", table.option("reroll")) for _ in range(2))
    first.save(max_price=3)
    assert second.sent_back(price=5).answers == {}
    assert table.option("reroll").price == 1


def test_a_choice_that_history_has_since_fixed_is_refused_and_not_dropped(table):
    dialog = form(table, table.gm, "edit-line", table.option("reroll"))
    table.give(table.mara, 5)
    table.spend(table.mara, "reroll")
    assert dialog.sent_back(effect="banked").question
    assert table.option("reroll").effect == "none"


def test_a_session_cannot_be_moved_to_a_day_that_has_not_come(table, session):
    dialog = form(table, table.gm, "edit-session", session)
    assert "1 May 2062 has not come yet" in dialog.sent_back(day="2062-05-01").question
    assert dialog.sent_back(day=timezone.localdate() + timedelta(2)).question
    dialog.save(day=timezone.localdate())


def test_a_session_that_already_has_such_a_day_can_still_be_given_notes(table, session):
    table.campaign.sessions.update(date=date(2062, 5, 1))
    form(table, table.gm, "edit-session", session).save(notes="Kept")
    assert table.campaign.sessions.get().notes == "Kept"


def test_a_line_break_is_one_character_against_a_limit(table, session):
    full = "a\n" * (MAX_SESSION_NOTES // 2 - 1) + "ab"
    dialog = form(table, table.gm, "edit-session", session)
    assert "at most" in dialog.sent_back(notes=full + "c").words
    dialog.save(notes=full)
    assert table.campaign.sessions.get().notes == full
