from rules.fortune import LargeAward


def test_a_question_is_answered_by_confirming_its_code():
    assert LargeAward("Mara", 4).answers == {"large_award": "Award it anyway"}
