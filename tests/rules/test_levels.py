import pytest

from rules import packs

XP = packs.pack("fifth-edition").currencies[1]
THOUSANDS = packs.pack("hero-points").currencies[1]


@pytest.mark.parametrize(
    ("points", "level", "to_go"),
    [(-5, 1, 305), (299, 1, 1), (300, 2, 600), (2775, 4, 3725), (355_000, 20, None)],
)
def test_a_table_of_levels(points, level, to_go):
    assert (XP.level(points).number, XP.level(points).to_go) == (level, to_go)


def test_a_level_for_each_thousand():
    assert [THOUSANDS.level(points).number for points in (-1, 999, 1000, 2500)] == [1, 1, 2, 3]
    assert THOUSANDS.level(2500).percent == 50


def test_most_currencies_have_no_levels():
    assert packs.pack("bennies").currencies[0].level(3) is None
