import re
from dataclasses import replace
from pathlib import Path

import pytest
from django.utils.html import strip_tags

from campaigns.actions import house_rules
from rules.house_rules import economies
from rules.rulings import SETTINGS
from rules.systems import System
from tests.table import by


def read(table):
    page = table.client(table.mara).get(table.url("rules")).text
    return " ".join(strip_tags(page.replace("><", "> <")).split())


@pytest.mark.parametrize(
    ("system", "words"),
    [
        (System.PLAYER_POINTS, "+1 to +5"),
        (System.CHECKS, "Every 10 give"),
        (System.EXPERIENCE, "20 190,000"),
        (System.FATE_DECK, "Black, red and blue Favours the GM"),
        (System.SPECIAL_CHARACTERS, "7 3,000 4 28,000"),
        (System.COMBAT, "Ties go to the PC"),
        (System.FORTUNE, "Held 1 3 6 10 15 21 28 36 45 55"),
        (System.CONFIDENCE, "2 5 +6"),
        (System.POOL, "Critical 3 table Fortune"),
    ],
)
def test_a_systems_rules_show_only_while_it_is_on(table, system, words):
    assert words in read(table)
    table.use(*set(System) - {system})
    assert words not in read(table)


def test_the_page_follows_the_campaigns_own_prices_and_rulings(table):
    reroll = table.option("reroll")
    house_rules.edit_line(by(table.gm), reroll, rule=replace(reroll.rule, name="Again", price=7))
    house_rules.retire_line(by(table.gm), table.reason("birthday"))
    house_rules.add_currency(by(table.gm), economies()["hero-points"])
    table.rule(half_level_rounds_up=True, hide_levels=True, hoarding_minutes=45)

    page = read(table)
    for words in ("Again 7", "7 6,000 3 28,000", "After 45 minutes", "Cheat death All held"):
        assert words in page
    assert "Birthday" not in page
    assert "190,000" not in page


def test_the_manual_names_every_ruling_that_can_be_changed():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [setting.key for setting in SETTINGS if f"`{setting.key}`" not in manual] == []


def search(table, words):
    return table.client(table.mara).get(table.url("rules"), {"q": words})


def test_the_rules_open_as_a_list_with_every_topic_folded(table):
    page = search(table, "").text
    assert len(re.findall(r'<details id="topic-[\w-]+" >', page)) == len(System.known())


def test_a_search_lists_the_lines_that_have_all_its_words(table):
    found = {topic.title: lines for topic, lines in search(table, "pc TIES").context["topics"]}
    assert list(found) == [System.COMBAT.label]
    assert all("Ties go to the PC" in line for line in found[System.COMBAT.label])
    assert "Reroll one die roll · 5" in search(table, "reroll").text


@pytest.mark.parametrize("words", ["<script>", "amount tbody", "x" * 5000])
def test_a_search_finds_nothing_in_the_markup_and_says_so(table, words):
    page = search(table, words).text
    assert "No rule mentions" in page
    assert "“<script>" not in page
