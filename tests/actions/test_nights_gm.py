"""A player who runs one night has that night's rights, and gains nothing by them."""

import pytest

from campaigns.actions import (
    attendance,
    awards,
    characters,
    corrections,
    house_rules,
    roles,
    sessions,
    sheets,
)
from campaigns.ledger.errors import CannotUndo
from campaigns.queries import history
from campaigns.systems.special import actions as special
from rules.currency import FORTUNE, CurrencyRule, OptionRule
from rules.errors import NotAllowed
from tests.systems.fate_deck import cards
from tests.table import by

NUDGE = OptionRule(slug="nudge", name="Nudge", price=1)
LUCK = CurrencyRule(slug="luck", name="Luck", cap=1, options=(NUDGE,))


def test_they_cannot_undo_their_way_back_onto_the_sheet(table):
    night = table.start()
    row = night.attendances.get(player=table.mara)
    (absence,) = attendance.mark(by(table.gm), row, "absent").events
    sessions.edit_session(by(table.gm), night, day=night.date, number=1, gm=table.mara, notes="")

    with pytest.raises(CannotUndo, match="Mara is the GM of Session 1"):
        corrections.undo_event(by(table.mara), absence)
    assert [row.player for row in night.attendances.came()] == [table.jun]


def test_they_award_no_points_that_belong_to_stories(table):
    table.start(table.jun, gm=table.mara)
    with pytest.raises(NotAllowed, match="Only a GM"):
        awards.give_award(by(table.mara), [table.jun], table.currency(FORTUNE), amount=55)
    assert table.balance(table.jun, FORTUNE) == 0


def test_they_adjust_anyones_special_character_but_their_own(table):
    making = cards.with_ten_cards(table)
    night = table.start(table.jun, gm=table.mara)
    with pytest.raises(NotAllowed, match="Another GM"):
        special.adjust_level(by(table.mara), making, 20)

    sessions.close_session(by(table.gm), night)
    table.start(table.mara, gm=table.jun)
    special.adjust_level(by(table.jun), making, 9)
    assert cards.finish(table, making).starting_level == 9


def test_they_raise_anyones_dead_but_their_own(table):
    own, others = table.character(table.mara), table.character(table.jun, "Ash")
    for character in (own, others):
        characters.mark_dead(by(table.gm), character)
    table.start(table.jun, gm=table.mara)

    with pytest.raises(NotAllowed, match="Another GM"):
        characters.mark_alive(by(table.mara), own)
    characters.mark_alive(by(table.mara), others)
    assert list(table.campaign.characters.in_play()) == [others]


def test_their_refused_undo_names_no_private_award_from_outside_their_night(table):
    house_rules.add_currency(by(table.gm), LUCK)
    table.give(table.jun, 1, "luck")
    night = table.start(table.jun, gm=table.mara)
    spent = table.spend(table.jun, "nudge")
    sessions.close_session(by(table.gm), night)
    earned = table.give(table.jun, 1, "luck")

    with pytest.raises(NotAllowed, match="Later events rest on this") as refused:
        corrections.undo_event(by(table.mara), spent)
    assert earned.label not in str(refused.value)


def former_gms_night(table):
    roles.appoint_gm(by(table.gm), table.mara)
    night = table.start(table.jun, gm=table.mara)
    line = table.post(night).events[0]
    roles.step_down(by(table.gm), table.mara)
    table.mara.refresh_from_db()
    return night, line


def test_a_gm_who_steps_down_keeps_no_hold_on_the_nights_they_ran(table):
    night, line = former_gms_night(table)

    with pytest.raises(NotAllowed):
        sheets.undo_sheet(by(table.mara), night)
    assert line not in history.visible(table.campaign, table.mara)


def test_a_former_gms_night_can_be_given_to_another(table):
    night, line = former_gms_night(table)
    (priya,) = table.seat("Priya")
    sessions.edit_session(by(table.gm), night, day=night.date, number=1, gm=priya, notes="")

    corrections.undo_event(by(priya), line)
    assert table.balance(table.jun) == 4


def test_they_cannot_pay_themselves_by_undoing_a_penalty_or_an_old_spend(table):
    table.give(table.mara, 20)
    table.start(table.jun, gm=table.mara)
    penalty, spent = table.give(table.mara, -3), table.spend(table.mara, "reroll")
    latest = table.spend(table.mara, "reroll")
    for event in (penalty, spent):
        with pytest.raises(NotAllowed):
            corrections.undo_event(by(table.mara), event)
    corrections.undo_event(by(table.mara), latest)
    assert table.balance(table.mara) == 12


def test_they_cannot_undo_the_death_of_their_own_character(table):
    own = table.character(table.mara)
    table.start(table.jun, gm=table.mara)
    (died,) = characters.mark_dead(by(table.gm), own).events
    with pytest.raises(NotAllowed):
        corrections.undo_event(by(table.mara), died)
