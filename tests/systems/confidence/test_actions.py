import pytest

from campaigns.actions import corrections
from campaigns.ledger.errors import OverCeiling
from campaigns.ledger.recording import SwitchedOff
from campaigns.systems.confidence import actions as confidence
from rules import confidence as rules
from rules.confidence import Rest
from rules.errors import NotAllowed, Short
from tests.table import by


def rest(tale, length, *parts):
    return confidence.rest(by(tale.priya), tale.story, length=length, parts=list(parts))


def spend(part, points):
    return confidence.spend_confidence(by(part.character.player), part, points=points).events[0]


def set_score(part, score):
    return confidence.set_score(by(part.character.player), part.character, score=score).events[0]


def test_score_2_gives_5_points_and_at_most_plus_6_on_a_roll(tale):
    with pytest.raises(rules.OverConfidenceScore):
        spend(tale.ysolde, 3)
    line = spend(tale.ysolde, 2).details["forum"]
    assert line == "Ysolde spends 2 Confidence: +6 on a roll. (5 → 3 of 5)"
    spend(tale.ysolde, 2)
    with pytest.raises(Short):
        spend(tale.ysolde, 2)


def test_at_2_and_1_a_night_gives_2_and_0_and_the_next_3_and_0(tale):
    tale.wear_down(tale.ysolde, spent=3, fatigue=1)
    rest(tale, Rest.NIGHT, tale.ysolde)
    assert tale.standing(tale.ysolde) == (2, 0)
    rest(tale, Rest.NIGHT, tale.ysolde)
    assert tale.standing(tale.ysolde) == (3, 0)


def test_at_2_and_1_a_day_and_night_gives_3_and_0(tale):
    tale.wear_down(tale.ysolde, spent=3, fatigue=1)
    rest(tale, Rest.DAY_AND_NIGHT, tale.ysolde)
    assert tale.standing(tale.ysolde) == (3, 0)


def test_the_partys_rest_lifts_nobody_above_the_allotment(tale):
    tale.wear_down(tale.ysolde, spent=1)
    assert len(rest(tale, Rest.NIGHT, tale.ysolde, tale.ash).events) == 1
    with pytest.raises(confidence.FullyRested):
        rest(tale, Rest.DAY_AND_NIGHT, tale.ysolde, tale.ash)
    assert (tale.standing(tale.ysolde), tale.standing(tale.ash)) == ((5, 0), (3, 0))


def test_confidence_comes_ahead_of_fatigue_only_by_a_ruling(table, tale):
    tale.wear_down(tale.ysolde, spent=1, fatigue=1)
    with pytest.raises(rules.FatigueFirst):
        rest(tale, Rest.NIGHT_FOR_CONFIDENCE, tale.ysolde)
    table.rule(player_chooses_rest=True)
    rest(tale, Rest.NIGHT_FOR_CONFIDENCE, tale.ysolde)
    assert tale.standing(tale.ysolde) == (5, 1)


def test_each_story_keeps_its_own_confidence(table, tale):
    tale.wear_down(tale.ysolde, spent=2, fatigue=1)
    other = tale.open(table.gm, table.gm, [tale.ysolde.character], "Another").parts.get()
    assert (tale.standing(tale.ysolde), tale.standing(other)) == ((3, 1), (5, 0))


def test_a_new_chapter_refills_confidence_only_by_a_ruling(table, tale):
    tale.wear_down(tale.ysolde, spent=2, fatigue=1)
    tale.close()
    assert tale.standing(tale.ysolde) == (3, 1)
    table.rule(chapter_refills_confidence=True)
    (closed,) = tale.close().events
    assert tale.standing(tale.ysolde) == (5, 1)
    table.undo(closed)
    assert tale.standing(tale.ysolde) == (3, 1)


def test_a_spend_that_a_rest_made_good_is_undone_only_with_that_rest(table, tale):
    spent = spend(tale.ysolde, 1)
    rest(tale, Rest.NIGHT, tale.ysolde)
    with pytest.raises(corrections.RestsOn):
        table.undo(spent)
    table.undo(spent, "rests_on")
    assert tale.standing(tale.ysolde) == (5, 0)


def test_changing_the_score_and_changing_it_back_refills_nothing(table, tale):
    tale.wear_down(tale.ysolde, spent=4)
    removed = set_score(tale.ysolde, 0)
    with pytest.raises(rules.NoConfidence):
        spend(tale.ysolde, 1)
    table.undo(removed)
    assert tale.standing(tale.ysolde) == (1, 0)


def test_after_the_score_falls_a_night_still_gives_a_point(tale):
    tale.wear_down(tale.ysolde, spent=5)
    set_score(tale.ysolde, 1)
    rest(tale, Rest.NIGHT, tale.ysolde)
    assert tale.standing(tale.ysolde) == (1, 0)


def test_the_guide_adds_fatigue_but_only_the_player_spends(table, tale):
    confidence.tire(by(tale.priya), tale.ysolde)
    with pytest.raises(NotAllowed):
        confidence.spend_confidence(by(tale.priya), tale.ysolde, points=1)
    with pytest.raises(NotAllowed):
        confidence.rest(by(table.mara), tale.story, length=Rest.NIGHT, parts=[tale.ysolde])


def test_fatigue_has_a_limit(tale, monkeypatch):
    monkeypatch.setattr(rules, "MAX_FATIGUE", 1)
    with pytest.raises(OverCeiling):
        tale.wear_down(tale.ysolde, fatigue=2)


def test_nothing_is_spent_where_confidence_is_off(table, tale):
    table.use("fortune")
    with pytest.raises(SwitchedOff):
        spend(tale.ysolde, 1)
