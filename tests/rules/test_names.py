from rules import names


def test_a_namesake_is_found_whatever_its_case_and_spacing():
    assert names.namesake(" old  WICK", ["Wick", "Old Wick"]) == "Old Wick"
    assert names.namesake("Zoe", ["Zoë"]) is None


def test_only_the_loose_key_takes_wide_letters_for_plain_ones():
    assert names.key("ＭＡＲＡ") != names.key("Mara")
    assert names.loose_key("ＭＡＲＡ") == names.loose_key("Mara")


def test_a_taken_name_gets_the_first_free_number_and_stays_within_the_limit():
    taken = {"Mara", "Mara (2)", "x" * 60}
    assert names.numbered("Jun", taken.__contains__) == "Jun"
    assert names.numbered("Mara", taken.__contains__) == "Mara (3)"
    assert names.numbered("x" * 60, taken.__contains__) == "x" * 56 + " (2)"
