"""A character that was only named has no stats, and gets each when it is first needed."""

import pytest

from tests.heroes import Hero


@pytest.fixture
def hero(table):
    named = Hero(table.mara)
    named.character.traits.filter(kind="stat").exclude(name="Wisdom").delete()
    return named


@pytest.mark.parametrize(("name", "kind"), [("strength", "skill"), ("Luck", "stat")])
def test_a_natural_20_on_a_missing_stat_asks_for_its_score(table, hero, name, kind):
    client, url = table.client(table.mara), table.url("check", hero.character)
    typed = {"name": name, "kind": kind}
    assert "Type its score so far" in client.post(url, typed).text
    client.post(url, typed | {"start": "14"})
    assert hero.trait(name.title()).kind == "stat"
    assert hero.rank_and_tally(name.title()) == (14, 1)


def test_a_missing_stat_is_raised_from_its_score_and_not_from_nothing(table, hero):
    table.give(table.mara, 30)
    client, url = table.client(table.gm), table.url("spend", table.option("stat-1"), table.mara)
    assert "Type its score so far" in client.post(url, {"name": "Strength"}).text
    assert table.balance(table.mara) == 30
    client.post(url, {"name": "Strength", "start": "14"})
    assert (hero["Strength"].value, table.balance(table.mara)) == (15, 0)


def test_the_partys_checks_make_no_skill_of_a_missing_stat(table, hero):
    url = table.url("session-checks", table.start())
    refused = table.client(table.gm).post(url, {f"name-{hero.character.pk}": "Strength"})
    assert "sheet first, with its score" in refused.text
    assert not hero.character.traits.filter(name="Strength").exists()
