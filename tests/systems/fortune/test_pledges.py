import pytest

from campaigns.actions import corrections
from campaigns.ledger.errors import CannotUndo
from campaigns.systems.fortune.actions import assistance, pledges
from campaigns.systems.fortune.queries.assistance import progress
from rules import confidence, fortune
from rules.errors import BadInput, NotAllowed, OutOfRange
from tests.racing import race, winners
from tests.table import by


@pytest.fixture
def call(table, tale):
    """Mara asks for a Major. Jun and Tomas hold 15 each."""
    tale.hold(table.jun, 15)
    tale.hold(tale.tomas, 15)
    return tale.ask()


def held(tale):
    return tale.fortune(tale.table.jun), tale.fortune(tale.tomas)


def test_two_players_with_15_pledge_5_each_for_a_major_and_both_end_at_10(table, tale, call):
    tale.pledge(table.jun, call, 5)
    assert held(tale) == (15, 15)
    (bought,) = tale.pledge(tale.tomas, call, 5).events
    assert held(tale) == (10, 10)
    assert bought.details["forum"].startswith(
        "Jun and Tomas spend 10 Story Fortune for Ysolde. Major Providence: Survive certain death."
    )
    table.undo(bought)
    assert held(tale) == (15, 15)


def test_if_one_has_dropped_to_14_nobody_is_charged(table, tale, call):
    tale.pledge(table.jun, call, 5)
    tale.spend(tale.ash, "dramatic-bonus", 1)
    with pytest.raises(assistance.CannotPay, match="Jun cannot pay 5 now"):
        tale.pledge(tale.tomas, call, 5)
    assert held(tale) == (14, 15)


def test_the_asker_can_clear_a_pledge_and_another_helper_cannot(table, tale, call):
    tale.pledge(table.jun, call, 5)
    with pytest.raises(NotAllowed):
        pledges.release(by(tale.tomas), call.pledges.get())
    pledges.release(by(table.mara), call.pledges.get())
    assert progress(call).missing == 10


def test_a_pledge_keeps_within_the_score_and_within_what_is_missing(table, tale, call):
    with pytest.raises(fortune.OverScore):
        tale.pledge(table.jun, call, 6)
    tale.hold(tale.priya, 55)
    tale.pledge(tale.priya, call, 8)
    with pytest.raises(OutOfRange):
        tale.pledge(table.jun, call, 3)


def test_pledging_again_replaces_so_one_player_never_passes_their_score(table, tale, call):
    tale.pledge(table.jun, call, 5)
    tale.pledge(table.jun, call, 5)
    assert (progress(call).pledged, held(tale)) == (5, (15, 15))


def test_raising_a_pledge_can_be_undone_but_lowering_it_cannot(table, tale, call):
    tale.pledge(table.jun, call, 2)
    table.undo(tale.pledge(table.jun, call, 5).events[0])
    assert progress(call).pledged == 2
    with pytest.raises(CannotUndo):
        table.undo(tale.pledge(table.jun, call, 1).events[0])


def test_a_helper_cannot_undo_a_pledge_that_has_been_paid(table, tale, call):
    (pledged,) = tale.pledge(table.jun, call, 5).events
    tale.pledge(tale.tomas, call, 5)
    with pytest.raises(NotAllowed, match="rest on this"):
        corrections.undo_event(by(table.jun), pledged)


def test_the_asker_may_put_in_a_share_but_not_the_whole(table, tale):
    tale.hold(table.mara, 10)
    with pytest.raises(BadInput):
        tale.ask("minor-providence", "vis", own=4)
    assert progress(tale.ask("minor-providence", "vis", own=3)).missing == 1


def test_where_one_player_pays_all_a_part_is_refused(table, tale, call):
    table.rule(joint_benefits=False)
    with pytest.raises(fortune.NoJointBenefits):
        tale.pledge(table.jun, call, 5)


def test_nobody_is_asked_to_fund_what_would_be_refused(tale):
    with pytest.raises(confidence.FullConfidence):
        tale.ask("minor-providence", "confidence")


def test_two_last_pledges_at_once_buy_it_once(committed_db, table, tale, call):
    tale.hold(tale.priya, 15)
    tale.pledge(tale.priya, call, 5)
    results = race(
        lambda: tale.pledge(table.jun, call, 5), lambda: tale.pledge(tale.tomas, call, 5)
    )
    assert len(winners(results)) == 1
    assert (sorted(held(tale)), tale.fortune(tale.priya)) == ([10, 15], 10)
