import pytest

from rules.words import amount_of, change_of, counted, figure, listed, moved, signed


def test_numbers_have_thousands_and_a_real_minus_sign():
    assert (signed(1200), signed(-3), figure(1200), figure(-3)) == ("+1,200", "−3", "1,200", "−3")
    assert moved(5, -1) == "5 → −1"


@pytest.mark.parametrize(
    ("name", "one"),
    [
        ("Fate points", "Fate point"),
        ("Bennies", "Benny"),
        ("Supplies", "Supply"),
        ("Edges", "Edge"),
        ("Forces", "Force"),
        ("Wishes", "Wish"),
        ("Torches", "Torch"),
    ],
)
def test_a_currency_named_in_the_plural_is_singular_after_one(name, one):
    assert (amount_of(1, name), change_of(-1, name)) == (f"1 {one}", f"−1 {one}")
    assert (amount_of(0, name), change_of(1200, name)) == (f"0 {name}", f"+1,200 {name}")


@pytest.mark.parametrize(
    "name", ["Hope", "XP", "Stress", "Focus", "Chaos", "Nemesis", "Cookies", "Favour of the Gods"]
)
def test_a_name_that_may_not_be_a_plural_is_left_alone(name):
    assert amount_of(1, name) == f"1 {name}"


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ("", ""),
        ("a", "a"),
        ("ab", "a and b"),
        ("abc", "a, b and c"),
        ("abcd", "a, b, c and d"),
        ("abcde", "a, b, c and 2 more"),
    ],
)
def test_a_list_reads_as_a_sentence_and_is_cut_short(things, words):
    assert listed(things, most=3) == words


def test_a_list_that_is_cut_short_says_what_is_left_out():
    assert listed("abcde", most=2, kind="players") == "a, b and 3 more players"


def test_only_one_of_a_thing_is_singular():
    assert [counted(count, "card") for count in (0, 1, 1000)] == [
        "0 cards",
        "1 card",
        "1,000 cards",
    ]
    assert [counted(count, "entry", "entries") for count in (1, 2)] == ["1 entry", "2 entries"]
