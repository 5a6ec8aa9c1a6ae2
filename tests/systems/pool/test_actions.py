from dataclasses import replace
from functools import partial
from random import Random

import pytest

from campaigns.actions import attendance, corrections, guards, sessions
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import SwitchedOff
from campaigns.systems.pool.actions import tokens as pool
from campaigns.systems.pool.queries.moves import moves, tokens
from rules.errors import BadInput, NotAllowed, Short
from rules.pool import SPENDS, MaybeSameRoll, Pool, SameRoll
from rules.systems import System
from tests.racing import race, winners
from tests.systems.pool.night import Night
from tests.table import Table, by


def test_the_worked_example_of_two_criticals(table):
    night = Night(table, 1, 2, 3, 4)
    assert night.tokens == (3, 3)
    with pytest.raises(Short, match="takes 4"):
        night.spend(table.gm, "enemy-critical")

    night.spend(table.mara, "critical")
    assert night.tokens == (0, 6)
    night.spend(table.gm, "enemy-critical")
    assert night.tokens == (6, 0)


@pytest.mark.parametrize(("faces", "total"), [((1, 3, 1, 3), 4), ((2, 4, 2, 4), 8)])
def test_four_players_start_with_four_to_eight_tokens(table, faces, total):
    assert sum(Night(table, *faces).tokens) == total


def test_an_enemy_critical_may_flip_only_its_price(table):
    table.rule(enemy_critical_flips_all=False)
    night = Night(table, 4, 4)
    night.spend(table.gm, "enemy-critical")
    assert night.tokens == (2, 2)


def test_each_of_the_nine_spends_flips_its_tokens_and_names_its_result(table):
    night = Night(table, 2, 2, 4, 4)
    seen = {}
    for slug, spend in SPENDS.items():
        event = night.spend(table.gm, slug, face=3 if spend.die else None)
        seen[event.label] = night.tokens
        table.undo(event)
    assert seen == {
        "Spent table Fortune: −3 to the roll": (3, 5),
        "Spent table Fortune: +3 damage": (3, 5),
        "Spent table Fortune: a lucky event": (3, 5),
        "Spent 3 table Fortune: a critical success": (1, 7),
        "Spent Calamity: +3 to a player's roll": (5, 3),
        "Spent Calamity: −3 to an enemy's roll": (5, 3),
        "Spent Calamity: +3 to an enemy's damage": (5, 3),
        "Spent Calamity: an unlucky event": (5, 3),
        "Spent 4 Calamity: an enemy's critical success": (8, 0),
    }


def test_a_roll_over_game_turns_the_sign_round(table):
    table.rule(roll_over=True)
    event = Night(table, 2, 2).spend(table.mara, "better-roll", face=2, note="The leap")
    assert (event.label, event.note.text) == ("Spent table Fortune: +2 to the roll", "The leap")


def test_the_app_rolls_a_missing_die_and_then_only_a_gm_can_undo(table):
    Night(table, 2, 2)
    event = pool.spend_tokens(replace(by(table.mara), random=Random(5)), "damage").events[0]
    assert event.by_chance
    assert event.details["face"] == Random(5).randint(1, 6)
    with pytest.raises(NotAllowed, match="app rolled"):
        corrections.undo_event(by(table.mara), event)


@pytest.mark.parametrize(
    ("slug", "face"), [("better-roll", 5), ("damage", 0), ("lucky-event", 2), ("wish", None)]
)
def test_an_impossible_die_or_spend_changes_nothing(table, slug, face):
    night = Night(table, 2, 2)
    with pytest.raises(BadInput):
        night.spend(table.mara, slug, face=face)
    assert night.tokens == (4, 0)


def test_an_opening_roll_counts_once_however_it_is_sent_again(table):
    night, ask = Night(table, None, None), by(table.mara)
    pool.roll_opening(ask, table.mara, face=2)
    assert pool.roll_opening(ask, table.mara, face=2).is_repeat
    for sender in (table.mara, table.gm):
        with pytest.raises(AlreadyDone, match="Mara has already rolled"):
            pool.roll_opening(by(sender), table.mara, face=2)
    assert night.tokens == (2, 0)


def test_a_mistyped_opening_is_undone_and_rolled_again(table):
    night = Night(table, 2, 3)
    corrections.undo_event(by(table.mara), night.openings[0])
    pool.roll_opening(by(table.mara), table.mara, face=4)
    assert night.tokens == (0, 3)


def test_undoing_an_opening_takes_the_spends_that_needed_it(table):
    night = Night(table, 1, 3)
    night.spend(table.mara, "lucky-event")
    with pytest.raises(corrections.RestsOn, match="lucky event"):
        table.undo(night.openings[0])
    table.undo(night.openings[0], "rests_on")
    assert night.tokens == (0, 1)
    assert tokens(moves(night.session)) == Pool(0, 1)


def test_the_gm_rolls_for_everyone_left_but_not_for_themselves(table):
    night = Night(table, 1, None, None)
    receipt = pool.roll_remaining(by(table.gm))
    assert [event.player for event in receipt.events] == night.players[1:]
    with pytest.raises(AlreadyDone):
        pool.roll_remaining(by(table.gm))
    with pytest.raises(pool.NotAtTable, match="GM rolls no d4"):
        pool.roll_opening(by(table.gm), table.gm, face=1)


def test_a_latecomer_adds_and_a_leavers_tokens_stay(table):
    night = Night(table, 4)
    with pytest.raises(pool.NotAtTable):
        pool.roll_opening(by(table.jun), table.jun, face=2)
    with pytest.raises(pool.NotAtTable):
        night.spend(table.jun, "lucky-event")
    attendance.arrive(by(table.gm), night.session, players=[table.jun])
    pool.roll_opening(by(table.jun), table.jun, face=2)
    attendance.mark(by(table.gm), night.session.attendances.get(player=table.mara), "left")
    assert night.tokens == (2, 2)


def test_only_those_present_of_a_big_roster_set_the_enemy_criticals_price(table):
    table.seat(*(f"Member {number}" for number in range(75)))
    night = Night(table, 3, 3, 3, 3, 1)
    with pytest.raises(Short, match="takes 5"):
        night.spend(table.gm, "enemy-critical")
    attendance.mark(by(table.gm), night.session.attendances.get(player=table.mara), "left")
    night.spend(table.gm, "enemy-critical")
    assert night.tokens == (5, 0)


def test_each_session_has_a_fresh_pool(table):
    first = Night(table, 2, 2)
    sessions.close_session(by(table.gm), first.session)
    with pytest.raises(guards.NoSession):
        first.spend(table.mara, "lucky-event")
    assert Night(table, 3, None).tokens == (0, 1)


def test_a_player_spends_with_no_gm_signed_in(table):
    night = Night(table, 1, 2, 4)
    night.spend(table.mara, "lucky-event")
    assert table.gm.person is None
    assert night.tokens == (2, 3)


def test_a_player_cannot_spend_calamity_or_act_for_another(table):
    night = Night(table, 2, 4, None)
    for attempt in (
        partial(night.spend, table.mara, "unlucky-event"),
        partial(night.spend, table.mara, "lucky-event", player=table.jun),
        partial(pool.roll_opening, by(table.mara), night.players[2]),
        partial(pool.roll_remaining, by(table.mara)),
        partial(pool.roll_opening, by(Table(name="Elsewhere").gm), night.players[2]),
    ):
        with pytest.raises(NotAllowed):
            attempt()
    assert night.tokens == (2, 2)


def test_the_nights_gm_holds_calamity_and_plays_for_others(table):
    table.start(table.mara, gm=table.jun)
    pool.roll_opening(by(table.jun), table.mara, face=3)
    assert pool.spend_tokens(by(table.jun), "unlucky-event").events[0].player is None
    event = pool.spend_tokens(by(table.jun), "lucky-event", player=table.mara).events[0]
    assert event.player == table.mara


def test_a_campaign_without_the_pool_has_none(table):
    table.use(System.PLAYER_POINTS)
    with pytest.raises(SwitchedOff):
        Night(table, 1)


def test_a_second_die_of_a_kind_asks_whichever_side_spends_it(table):
    night = Night(table, 2, 4)
    night.spend(table.mara, "better-roll", face=1)
    night.spend(table.jun, "damage", face=1)
    night.wait(seconds=30)
    with pytest.raises(MaybeSameRoll, match="1d4 better"):
        night.spend(table.gm, "worse-roll", face=1)
    with pytest.raises(SameRoll):
        night.spend(table.gm, "worse-roll", "same_roll", face=1)
    assert night.tokens == (0, 4)
    night.spend(table.gm, "worse-roll", "maybe_same_roll", face=1)
    assert night.tokens == (1, 3)


def test_an_undone_die_or_an_old_one_asks_nothing(table):
    night = Night(table, 2, 2)
    table.undo(night.spend(table.mara, "damage", face=1))
    night.spend(table.mara, "damage", face=6)
    night.wait(seconds=31)
    night.spend(table.jun, "damage", face=2)
    assert night.tokens == (2, 2)


def test_of_two_who_tap_the_last_token_the_loser_is_told_who_won(committed_db, table):
    night = Night(table, 1, 3)
    results = race(*(partial(night.spend, player, "lucky-event") for player in night.players))
    (won,) = winners(results)
    (lost,) = (result for result in results if result is not won)
    assert str(lost).startswith(f"{won.player} got there first, with “A lucky event”.")
    assert night.tokens == (0, 2)


def test_an_opening_sent_from_several_tabs_at_once_counts_once(committed_db, table):
    night = Night(table, None)
    senders = (table.mara, table.mara, table.gm, table.gm)
    results = race(*(partial(pool.roll_opening, by(s), table.mara, face=2) for s in senders))
    assert len(winners(results)) == 1
    assert night.tokens == (2, 0)
