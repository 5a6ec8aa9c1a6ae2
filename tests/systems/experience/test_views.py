import pytest

from campaigns.systems.experience.queries import Experience
from tests.heroes import Hero, ysolde


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def give(table, slug, **to):
    mark = table.currency("exp").reasons.get(slug=slug)
    return table.client(table.gm).post(table.url("give-mark"), {"mark": mark.pk, **to})


def test_three_checks_a_circled_check_and_a_notch_come_to_150(table, hero):
    for slug in ("check", "check", "check", "circled-check", "notch"):
        give(table, slug, characters=hero.character.pk)
    assert table.balance(hero.character, "exp") == 150


def test_the_whole_party_is_whoever_is_played_tonight(table, hero):
    absent = Hero(table.jun, "Ash")
    table.start(table.mara)
    resting = Hero(table.mara, "Wren")
    give(table, "circled-check", whole_party="on")
    totals = [table.balance(each.character, "exp") for each in (hero, absent, resting)]
    assert totals == [500, 0, 0]


def test_a_mark_for_nobody_is_refused(table, hero):
    assert "Choose who" in give(table, "check").text


def test_a_notch_below_zero_is_shown_first(table, hero):
    assert "−1,000 EXP" in give(table, "circled-notch", characters=hero.character.pk).text
    give(table, "circled-notch", characters=hero.character.pk, confirm="would_owe")
    assert table.balance(hero.character, "exp") == -1000


def test_the_gms_screen_shows_each_marks_signed_amount(table, hero):
    table.start()
    page = table.client(table.gm).get(table.url("table")).text
    assert "Circled notch<small>−1,000</small>" in page
    assert "Circled notch" not in table.client(table.mara).get(table.url("table")).text


def test_a_sheet_shows_total_level_and_progress_unless_levels_are_hidden(table, hero):
    table.give(hero.character, 7450, "exp")
    client, url = table.client(table.mara), table.url("character", hero.character)
    page = client.get(url).text
    assert all(each in page for each in ("7,450", "Level 4", "2,550 more for level 5", '"36"'))
    table.rule(hide_levels=True)
    page = client.get(url).text
    assert "7,450" in page
    assert "Level 4" not in page + client.get(table.url("home")).text


@pytest.mark.parametrize(
    ("total", "starting_level", "shown"),
    [
        (-500, 1, (1, 1000, 0)),
        (1000, 1, (2, 3000, 0)),
        (10_000, 1, (5, 15_000, 0)),
        (190_000, 1, (20, 210_000, 0)),
        (7000, 7, (7, 28_000, 25)),
    ],
)
def test_the_level_follows_the_total_from_where_the_character_began(total, starting_level, shown):
    experience = Experience(None, total, starting_level)
    assert (experience.level, experience.next_at, experience.percent) == shown
