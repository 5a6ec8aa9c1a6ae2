import re
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import house_rules
from rules.currency import CurrencyRule, Effect, OptionRule, ReasonRule
from rules.errors import BadInput
from rules.house_rules import HouseRules, dump, load, standard
from rules.rulings import Rulings
from rules.systems import System

MANUAL = (Path(__file__).parents[2] / "docs/rules-file.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]

LUCK = '[[currencies]]\nslug = "luck"\nname = "Luck"\n'
REASON = LUCK + '[[currencies.reasons]]\nslug = "a"\nname = "A"\n'
OPTION = LUCK + '[[currencies.options]]\nslug = "a"\nname = "A"\n'


def test_an_empty_file_has_every_system_and_the_built_in_currencies():
    rules = load("")
    assert rules.systems == set(System)
    assert [currency.slug for currency in rules.currencies] == ["player-points", "exp", "fortune"]


def test_a_file_saved_on_windows_reads_the_same():
    assert load("\ufeff" + EXAMPLE.replace("\n", "\r\n")) == load(EXAMPLE)


@pytest.mark.parametrize("systems", [[], [System.POOL], list(System)])
def test_rules_survive_a_round_trip(systems):
    odd = CurrencyRule(slug="odd", name='Faerûn 龍 🎲 "\\n" # [x]', cap=3)
    currencies = (odd, *standard().currencies, *house_rules.economies().values())
    rules = HouseRules(frozenset(systems), Rulings(combat_prompts=(2, 5)), currencies)
    assert load(dump(rules)) == rules


def test_defaults_are_left_out_of_the_file():
    text = dump(replace(standard(), rulings=Rulings(roll_over=True)))
    assert "[rulings]\nroll_over = true\n\n" in text
    assert "false" not in text
    assert "systems" not in text


def test_a_built_in_currency_in_the_file_replaces_its_preset_and_keeps_its_system():
    rules = load('[[currencies]]\nslug = "player-points"\nname = "Brownie points"')
    own = CurrencyRule(slug="player-points", name="Brownie points", system="player-points")
    assert rules.currencies == (*standard().currencies[1:], own)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2\nnew_key = 1", "version: "),
        ("version = true", "version: Must be a whole number"),
        ('sytems = ["pool"]', "sytems: There is no such key. Did you mean systems?"),
        ('systems = ["pol"]', "systems[1]: 'pol' is not known. Did you mean pool?"),
        ("[rulings]\nhoarding_minutes = -1", "rulings.hoarding_minutes: "),
        ("[currencies]\nslug = 'a'", "currencies: Must be a list, each under a heading"),
        ("[[currencies]]\nslug = 'a'", "currencies[1].name: This key is required"),
        ("[[currencies]]\nslug = 'A b'\nname = 'A'", "currencies[1].slug: "),
        ("[[currencies]]\nslug = 'a'\nname = ' '", "currencies[1].name: "),
        ('[[currencies]]\nslug = "a"\nname = "a\\u0000"', "currencies[1].name: "),
        (f"[[currencies]]\nslug = 'a'\nname = '{'n' * 61}'", "currencies[1].name: "),
        ("[[currencies]]\nslug = 'exp'\nname = 'XP'", "currencies[1].held_by: "),
        (LUCK + LUCK, "currencies[2].slug: luck is used twice"),
        (LUCK * 18, "currencies: There are 21, and the limit is 20"),
        (LUCK + "cap = 0", "currencies[1].cap: "),
        (LUCK + "cap = 1.5", "currencies[1].cap: Must be a whole number"),
        (LUCK + "system = 'magic'", "currencies[1].system: "),
        (LUCK + "refill = 'set'", "currencies[1].refill_amount: "),
        (LUCK + "refill_amount = 3", "currencies[1].refill: "),
        (LUCK + "cap = 1\nrefill = 'add'\nrefill_amount = 2", "currencies[1].refill_amount: "),
        (REASON + "low = 0\nhigh = 1", "currencies[1].reasons[1].low: "),
        (REASON + "low = 2\nhigh = 1", "currencies[1].reasons[1].high: "),
        (REASON + "low = -1\nhigh = 1", "currencies[1].reasons[1].high: "),
        (REASON + "low = 1\nhigh = 2\nrepeatable = true", "currencies[1].reasons[1].repeatable: "),
        (OPTION + "price = 0", "currencies[1].options[1].price: "),
        (OPTION + "price = 1\nmax_price = 2", "currencies[1].options[1].max_price: "),
        (OPTION + "price = 1\neffect = 'raise-stat'", "currencies[1].options[1].gain: "),
        (OPTION + "price = 1\ngain = '1'", "currencies[1].options[1].gain: "),
        ("name,points\nMara,10", "This is not a TOML rules file"),
        ("a = " + "[" * 5000, "This is not a"),
        pytest.param(
            "#" * 3_000_001, "A rules file can have at most 3,000,000 characters", id="long"
        ),
    ],
    ids=lambda text: text[-40:],
)
def test_a_wrong_file_is_refused_with_the_key_at_fault(text, message):
    with pytest.raises(BadInput) as refusal:
        load(text)
    assert str(refusal.value).startswith(message)


LINES = EXAMPLE.splitlines()
VALUES = st.sampled_from(
    ["0", "-1", "9" * 30, "1.5", "nan", "true", '""', '"x"', "[]", "[[1]]", "{}", "2026-01-01"]
)


@st.composite
def damaged_files(draw):
    lines = list(LINES)
    for index in draw(st.lists(st.integers(0, len(lines) - 1), min_size=1, max_size=3)):
        revalued = VALUES.map(f"{lines[index].partition('=')[0]}= ".__add__)
        lines[index] = draw(revalued | st.sampled_from(LINES) | st.text(max_size=10))
    return "\n".join(lines)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(damaged_files())
def test_a_damaged_file_is_refused_cleanly_or_gives_rules_that_can_be_saved(text):
    rules = None
    with suppress(BadInput):
        rules = load(text)
    assert rules is None or load(dump(rules)) == rules


def test_the_manual_names_every_key_system_and_effect():
    records = (Rulings, CurrencyRule, ReasonRule, OptionRule)
    names = [field.name for record in records for field in fields(record)] + [*System, *Effect]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []
