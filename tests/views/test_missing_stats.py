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
    assert "Type its score so far" in refused.text
    assert not hero.character.traits.filter(name="Strength").exists()


@pytest.mark.parametrize(("typed", "name"), [("str", "Strength"), ("Swim", "Swim")])
def test_the_partys_checks_take_the_number_on_a_paper_sheet(table, hero, typed, name):
    url, who = table.url("session-checks", table.start()), hero.character.pk
    table.client(table.gm).post(url, {f"name-{who}": typed, f"start-{who}": 6, f"count-{who}": 9})
    assert hero.rank_and_tally(name) == (6, 9)


def test_a_stats_short_name_makes_no_second_trait(table, hero):
    table.client(table.mara).post(table.url("check", hero.character), {"name": "WIS"})
    assert hero.rank_and_tally("Wisdom") == (10, 1)


def test_a_stat_that_is_added_with_no_score_is_average(table, hero):
    table.client(table.mara).post(table.url("add-trait", hero.character, "stat"), {"name": "Luck"})
    assert hero["Luck"].value == 10


def test_the_gm_sees_the_score_that_a_buyer_typed(table, hero):
    table.give(table.mara, 30)
    url = table.url("spend", table.option("stat-1"), table.mara)
    table.client(table.mara).post(url, {"name": "str", "start": "18"})
    inbox = table.client(table.gm).get(table.url("inbox")).text
    assert "Strength" in inbox
    assert "Its score so far is 18" in inbox


def test_a_hero_save_asks_for_a_missing_charisma_and_keeps_it(table, hero):
    client, url = table.client(table.mara), table.url("hero-save", hero.character)
    assert "Charisma score" in client.get(url).text
    for _ in range(2):
        answer = client.post(url, {"charisma": "16", "face": "17", "key": "sent-twice"})
        assert answer.status_code == 302
    assert hero.character.events.get(action="hero-save").label == "Made the hero save"
    assert hero["Charisma"].value == 16


def test_a_hero_save_knows_charisma_by_its_short_name(table, hero):
    client = table.client(table.mara)
    client.post(table.url("add-trait", hero.character, "stat"), {"name": "CHA", "start": "14"})
    assert "With +2 for Charisma" in client.get(table.url("hero-save", hero.character)).text
