from dataclasses import replace
from datetime import timedelta

import pytest

from campaigns.actions import attendance, corrections, house_rules, spending
from campaigns.actions.corrections import RestsOn, Result
from campaigns.ledger.errors import CannotUndo, WouldOwe
from rules.errors import BadInput, NotAllowed, Short
from tests.table import by


def adjust(table, amount, reason="Miscounted", ask=None):
    ask = ask or by(table.gm).confirming("result")
    return corrections.adjust(ask, table.mara, table.currency(), amount, reason)


def test_an_undo_is_a_new_linked_event_with_an_author_and_a_reason(table):
    award = table.give(table.mara, 5)
    (undo,) = corrections.undo_event(by(table.gm), award, "Jun's ride").events
    assert (undo.reverses, undo.batch.actor, undo.note.text) == (award, table.gm, "Jun's ride")
    assert undo.summary == "5 → 0 Player Points"
    assert award.entries.get().amount == 5


def test_an_event_is_undone_once_and_an_undo_never(table):
    award = table.give(table.mara, 5)
    (undo,) = table.undo(award).events
    with pytest.raises(CannotUndo, match="already"):
        table.undo(award)
    with pytest.raises(CannotUndo, match="do it again"):
        table.undo(undo)
    assert table.balance(table.mara) == 0


def test_a_player_undoes_their_own_latest_action_and_then_the_one_before(table):
    table.give(table.mara, 15)
    first, second = table.spend(table.mara, "reroll"), table.spend(table.mara, "automatic-20")
    with pytest.raises(NotAllowed, match="latest"):
        corrections.undo_event(by(table.mara), first)
    corrections.undo_batch(by(table.mara), second.batch)
    corrections.undo_event(by(table.mara), first)
    assert table.balance(table.mara) == 15


def test_after_five_minutes_only_a_gm_can_undo(table):
    table.give(table.mara, 5)
    spend = table.spend(table.mara, "reroll")
    later = spend.at + timedelta(minutes=5, seconds=1)
    with pytest.raises(NotAllowed, match="five minutes"):
        corrections.undo_event(replace(by(table.mara), at=later), spend)
    corrections.undo_event(replace(by(table.gm), at=later), spend)
    assert table.balance(table.mara) == 5


def test_a_player_cannot_undo_anothers_action_even_about_them(table):
    penalty = table.give(table.mara, -5)
    for player in (table.mara, table.jun):
        with pytest.raises(NotAllowed):
            corrections.undo_event(by(player), penalty)


def test_the_gm_of_one_session_undoes_only_within_it(table):
    before = table.give(table.mara, 20)
    table.start(table.mara, gm=table.jun)
    corrections.undo_event(by(table.jun), table.spend(table.mara, "reroll"))
    with pytest.raises(NotAllowed):
        corrections.undo_event(by(table.jun), before)
    assert table.balance(table.mara) == 20


@pytest.fixture
def spent_award(table):
    table.give(table.mara, 5)
    award = table.give(table.mara, 10)
    table.spend(table.mara, "reroll")
    table.spend(table.mara, "automatic-20")
    return award


def test_undoing_spent_points_names_the_fewest_later_events(table, spent_award):
    with pytest.raises(RestsOn) as asked:
        table.undo(spent_award)
    assert "Automatic 20" in str(asked.value)
    assert "Reroll" not in str(asked.value)
    assert "Mara with −10 Player Points" in str(asked.value)
    assert table.balance(table.mara) == 0


def test_they_can_be_undone_together(table, spent_award):
    assert len(table.undo(spent_award, "rests_on").events) == 2
    assert table.balance(table.mara) == 0


def test_or_kept_as_a_debt_that_blocks_spending(table, spent_award):
    assert len(table.undo(spent_award, "would_owe").events) == 1
    assert table.balance(table.mara) == -10
    with pytest.raises(Short, match="15 short"):
        table.spend(table.mara, "reroll")


def test_a_yes_does_not_hold_for_a_result_that_has_changed(table, spent_award):
    with pytest.raises(RestsOn) as asked:
        table.undo(spent_award)
    table.give(table.mara, 10)
    table.spend(table.mara, "reroll")
    with pytest.raises(RestsOn, match="Reroll"):
        table.undo(spent_award, *asked.value.answers)


def test_a_banked_use_cannot_go_into_debt(table):
    table.give(table.mara, 20)
    bought = table.spend(table.mara, "banked-20")
    spending.redeem(by(table.mara), table.mara, table.option("banked-20"))
    with pytest.raises(RestsOn, match="Used") as asked:
        table.undo(bought, "would_owe")
    assert list(asked.value.answers.values()) == ["Undo them together"]
    table.undo(bought, "rests_on")
    assert table.balance(table.mara) == 20


def test_an_earlier_use_rests_on_a_purchase_once_its_own_is_undone(table):
    table.give(table.mara, 40)
    first = table.spend(table.mara, "banked-20")
    spending.redeem(by(table.mara), table.mara, table.option("banked-20"))
    second = table.spend(table.mara, "banked-20")
    table.undo(first)
    with pytest.raises(RestsOn, match=r"^Other events rest on this: “Used"):
        table.undo(second)
    table.undo(second, "rests_on")
    assert table.balance(table.mara) == 40


def test_undoing_an_edit_names_the_later_edit_of_the_same_thing(table):
    row = table.start().attendances.get(player=table.mara)
    (left,) = attendance.mark(by(table.gm), row, "left").events
    attendance.mark(by(table.gm), row, "absent")
    with pytest.raises(RestsOn, match="Marked absent"):
        table.undo(left)
    table.undo(left, "rests_on")
    row.refresh_from_db()
    assert row.status == "present"


def test_a_final_event_has_no_undo(table):
    with pytest.raises(CannotUndo):
        table.undo(table.start().events.get())


def test_a_correction_shows_its_result_first(table):
    table.give(table.mara, 3)
    with pytest.raises(Result, match=r"3 → −2\. That is a debt") as shown:
        adjust(table, -5, ask=by(table.gm))
    (event,) = adjust(table, -5, ask=by(table.gm).confirming(*shown.value.answers)).events
    assert (table.balance(table.mara), event.note.text) == (-2, "Miscounted")


@pytest.mark.parametrize(
    ("amount", "reason"), [(0, "Why"), (5, " "), (10**9, "Why"), (5, "x" * 501)]
)
def test_a_correction_needs_an_amount_and_a_reason(table, amount, reason):
    with pytest.raises(BadInput):
        adjust(table, amount, reason)


def test_only_a_full_gm_corrects(table):
    table.start(table.mara, gm=table.jun)
    with pytest.raises(NotAllowed):
        adjust(table, 5, ask=by(table.jun).confirming("result"))


def test_deepening_a_debt_is_asked_about_and_easing_it_is_not(table):
    table.give(table.mara, -10)
    award = table.give(table.mara, 3)
    with pytest.raises(WouldOwe):
        table.undo(award)
    assert table.balance(table.mara) == -7


def test_an_awards_old_range_comes_back_even_if_the_new_one_lay_beyond_it(table):
    ride = table.reason("ride")
    edit = house_rules.edit_line(by(table.gm), ride, rule=replace(ride.rule, low=8, high=9))
    table.undo(edit.events[0])
    assert table.reason("ride").rule == ride.rule
