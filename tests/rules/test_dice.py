from random import Random

import pytest

from rules.dice import D6, D100, Dice
from rules.errors import BadInput


@pytest.mark.parametrize(
    ("text", "written"),
    [("d8", "1d8"), (" 2D6 + 1 ", "2d6+1"), ("1d4−1", "1d4-1"), ("d%", "1d100")],
)
def test_dice_are_read_as_people_write_them(text, written):
    assert str(Dice.parse(text)) == written


@pytest.mark.parametrize("text", ["", "6", "0d6", "1d1", "101d6", "d6+", "d²", "d" + "9" * 5000])
def test_anything_else_is_refused(text):
    with pytest.raises(BadInput):
        Dice.parse(text)


@pytest.mark.parametrize("text", ["3 5", "3, 5", " 3+5 "])
def test_typed_faces_are_added_to_the_modifier(text):
    roll = Dice(2, 6, 1).read(text)
    assert (roll.faces, roll.total, roll.by_app) == ((3, 5), 9, False)


@pytest.mark.parametrize("text", ["", "0", "00", "7", "1 2", "-3", "2.5", "four"])
def test_a_typed_face_must_be_on_the_die(text):
    with pytest.raises(BadInput):
        D6.read(text)


def test_00_is_100_on_a_percentile_die():
    assert D100.read("00").total == 100


def test_the_app_rolls_every_face_and_says_that_it_rolled():
    random = Random(1)
    rolls = [D6.typed_or_rolled(None, random) for _ in range(100)]
    assert {roll.total for roll in rolls} == {1, 2, 3, 4, 5, 6}
    assert all(roll.by_app for roll in rolls)


@pytest.mark.parametrize(("shown", "by_app"), [(4, False), (" 4", False), (" ", True), ("", True)])
def test_the_app_rolls_only_what_is_left_blank(shown, by_app):
    roll = D6.typed_or_rolled(shown, Random(2))
    assert (roll.by_app, roll.natural) == (by_app, Random(2).randint(1, 6) if by_app else 4)
