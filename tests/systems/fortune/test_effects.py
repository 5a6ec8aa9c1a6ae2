import pytest

from campaigns.systems.fortune.queries.spends import eased_injuries
from rules import confidence, fortune
from rules.errors import BadInput, NotAllowed


def test_with_17_spending_6_is_refused_and_spending_5_leaves_12_and_score_4(table, tale):
    tale.hold(table.mara, 17)
    with pytest.raises(fortune.OverScore):
        tale.spend(tale.ysolde, "dramatic-bonus", 6)
    event = tale.spend(tale.ysolde, "dramatic-bonus", 5, words="Finesse")
    assert tale.fortune(table.mara) == 12
    assert event.chapter == tale.chapter
    assert event.details["forum"] == (
        "Mara spends 5 Story Fortune for Ysolde. Dramatic Bonus: +5 on Finesse. "
        "(17 → 12 Story Fortune, Score 5 → 4)"
    )


def test_without_the_table_pool_it_is_just_fortune(table, tale):
    table.use("fortune")
    tale.hold(table.mara, 17)
    assert tale.spend(tale.ysolde, "dramatic-bonus").summary == "17 → 16 Fortune, Score stays 5"


def test_with_9_a_minor_is_refused_unless_providence_is_exempt(table, tale):
    tale.hold(table.mara, 9)
    with pytest.raises(fortune.OverScore, match="the Score is 3"):
        tale.spend(tale.ysolde, "minor-providence", benefit="vis")
    table.rule(providence_exempt=True)
    with pytest.raises(fortune.OverScore):
        tale.spend(tale.ysolde, "dramatic-bonus", 4)
    tale.spend(tale.ysolde, "minor-providence", benefit="vis")
    assert tale.fortune(table.mara) == 5


def test_every_listed_benefit_can_be_bought(table, tale):
    tale.hold(table.mara, 200)
    tale.wear_down(tale.ysolde, spent=1, fatigue=1)
    for option, benefits in fortune.BENEFITS.items():
        for benefit in benefits:
            event = tale.spend(tale.ysolde, option, benefit=benefit.slug, words="Left arm")
            assert benefit.name in event.label
    assert tale.fortune(table.mara) == 200 - 2 * 1 - 4 * 4 - 3 * 10


def test_a_benefit_may_be_in_the_players_own_words(table, tale):
    tale.hold(table.mara, 1)
    event = tale.spend(tale.ysolde, "trivial-providence", words="The ferry is still there")
    assert event.label == "Bought: Trivial Providence (The ferry is still there)"


def test_a_script_need_name_no_story_or_benefit(table, tale):
    tale.hold(table.mara, 10)
    assert table.spend(table.mara, "minor-providence").chapter is None
    assert tale.fortune(table.mara) == 6


@pytest.mark.parametrize(
    "choices", [{"benefit": "survive"}, {"for": "Ysolde"}, {"benefit": "injury", "words": " "}]
)
def test_a_wrong_choice_costs_nothing(table, tale, choices):
    tale.hold(table.mara, 10)
    with pytest.raises(BadInput):
        tale.spend(tale.ysolde, "minor-providence", **choices)
    assert tale.fortune(table.mara) == 10


def test_another_players_character_needs_an_offer(table, tale):
    tale.hold(table.jun, 10)
    with pytest.raises(NotAllowed, match="Offer"):
        table.spend(table.jun, "dramatic-bonus", choices={"for": str(tale.ysolde.pk)})


def test_confidence_and_fatigue_really_come_back_and_one_undo_takes_back_all(table, tale):
    tale.hold(table.mara, 20)
    tale.wear_down(tale.ysolde, spent=1, fatigue=1)
    tale.spend(tale.ysolde, "minor-providence", benefit="fatigue")
    regained = tale.spend(tale.ysolde, "minor-providence", benefit="confidence")
    assert tale.standing(tale.ysolde) == (5, 0)
    table.undo(regained)
    assert (tale.standing(tale.ysolde), tale.fortune(table.mara)) == ((4, 0), 16)


@pytest.mark.parametrize(
    ("benefit", "refusal"),
    [("confidence", confidence.FullConfidence), ("fatigue", confidence.NotFatigued)],
)
def test_what_was_not_lost_cannot_be_bought_back(table, tale, benefit, refusal):
    tale.hold(table.mara, 10)
    with pytest.raises(refusal):
        tale.spend(tale.ysolde, "minor-providence", benefit=benefit)
    assert tale.fortune(table.mara) == 10


def test_an_injury_is_eased_once_in_any_story_until_that_is_undone(table, tale):
    tale.hold(table.mara, 30)
    sequel = tale.open(table.gm, table.gm, [tale.ysolde.character], "A sequel").parts.get()
    eased = tale.spend(tale.ysolde, "minor-providence", benefit="injury", words="Broken arm")
    with pytest.raises(fortune.AlreadyEased):
        tale.spend(sequel, "minor-providence", benefit="injury", words=" broken  ARM")
    table.undo(eased)
    again = tale.spend(sequel, "minor-providence", benefit="injury", words="Broken arm")
    assert list(eased_injuries(sequel.character)) == [again]
