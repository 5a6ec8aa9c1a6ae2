from dataclasses import replace

import pytest

from campaigns.actions import corrections, house_rules, sessions
from campaigns.actions.guards import NoSession
from campaigns.actions.votes import CannotVote, VotingClosed, vote
from campaigns.ledger.errors import CannotUndo
from campaigns.queries.sheets import for_session
from rules import packs
from rules.currency import StartedBy
from tests.files.archive.portrait import copy_of
from tests.starters import put_to_the_vote, seen
from tests.table import Table, by


@pytest.fixture
def night(table):
    table.ada, table.bo, table.cy = table.seat("Ada", "Bo", "Cy")
    put_to_the_vote(table)
    return table.start(table.mara, table.jun, table.ada, table.bo, table.cy)


def cast(table, voter, choice):
    return vote(by(voter), voter, table.reason("best-player"), choice=choice).events


def counts(night):
    (tally,) = for_session(night).tallies
    return {str(player): count for player, count in tally.counts.items()}


def filled_in(night):
    sheet = for_session(night)
    values, best = sheet.starting_values, (c for c in sheet.cells if c.reason.slug == "best-player")
    return {str(cell.holder): values[cell.name] for cell in best if values[cell.name]}


def test_the_sheet_shows_the_tally_and_fills_in_the_winner_whom_everyone_then_sees(table, night):
    url = table.url("vote", table.reason("best-player"), table.mara)
    assert url in seen(table, table.mara)
    table.client(table.mara).post(url, {"choice": table.jun.pk})
    for voter, choice in [(table.ada, table.jun), (table.bo, table.jun), (table.cy, table.mara)]:
        cast(table, voter, choice)
    cast(table, table.jun, table.ada)

    sheet = seen(table, table.gm, "sheet", night)
    assert all(words in sheet for words in ("5 of 5 voted", "Jun: 3", "Ada: 1", "Mara: 1"))
    assert filled_in(night) == {"Jun": 1}

    table.post(night)
    assert table.balance(table.jun) == table.balance(table.ada) + 1
    assert "<b>Jun</b><small>Best player of the night" in seen(table, table.cy)
    assert "Best player of the night" in seen(table, table.cy, "history")


def test_no_page_or_export_tells_a_player_of_another_players_vote(table, night):
    cast(table, table.mara, table.jun)
    pages = [("home",), ("table",), ("history",), ("session", night), ("export-history", "csv")]
    for route, *args in pages:
        assert b"Voted" not in table.client(table.ada).get(table.url(route, *args)).getvalue()
    (event,) = night.events.filter(action="vote")
    assert (event.label, event.summary) == ("Voted: Best player of the night", "")
    assert "Jun" not in seen(table, table.gm, "undo", event)


def test_a_vote_can_be_changed_and_an_undo_brings_back_the_one_before(table, night):
    cast(table, table.mara, table.jun)
    assert cast(table, table.mara, table.jun) == []
    (changed,) = cast(table, table.mara, table.ada)
    assert counts(night) == {"Ada": 1}
    corrections.undo_event(by(table.mara), changed)
    assert counts(night) == {"Jun": 1}


def test_a_tie_fills_in_nobody_and_the_sheet_says_so(table, night):
    cast(table, table.mara, table.jun)
    cast(table, table.jun, table.mara)
    assert filled_in(night) == {}
    assert "Jun and Mara are tied" in seen(table, table.gm, "sheet", night)


def test_votes_are_only_by_and_for_other_players_who_came(table, night):
    (absent,) = table.seat("Dov")
    own = table.character(table.mara)
    for voter, choice in [
        (table.mara, table.mara),
        (table.mara, own),
        (table.mara, absent),
        (table.mara, table.gm),
        (absent, table.mara),
        (table.gm, table.mara),
    ]:
        with pytest.raises(CannotVote):
            cast(table, voter, choice)


def test_voting_outlasts_the_session_and_ends_with_its_sheet(table, night):
    sessions.close_session(by(table.gm), night)
    night.refresh_from_db()
    (event,) = cast(table, table.mara, table.jun)
    table.post(night)
    with pytest.raises(VotingClosed):
        cast(table, table.mara, table.ada)
    with pytest.raises(CannotUndo, match="already posted"):
        table.undo(event)
    assert counts(table.start()) == {}


def test_nobody_votes_before_the_first_session(table):
    put_to_the_vote(table)
    with pytest.raises(NoSession):
        cast(table, table.mara, table.jun)


def test_votes_travel_in_an_archive(table, night):
    cast(table, table.mara, table.jun)
    assert counts(copy_of(table.campaign).sessions.get()) == {"Jun": 1}


def test_a_characters_award_is_voted_on_beside_the_partys_points(db):
    table = Table(packs.rules_with(["fate-points", "destiny"]))
    table.character(table.mara)
    kell = table.character(table.jun, "Kell")
    concede = table.reason("concede")
    rule = replace(concede.rule, started_by=StartedBy.VOTE)
    house_rules.edit_line(by(table.gm), concede, rule=rule)
    night = table.start()
    vote(by(table.mara), table.mara, concede, choice=kell)
    assert "1 of 2 voted" in seen(table, table.gm, "sheet", night)
    table.post(night)
    assert table.balance(kell, "fate-points") == 4
