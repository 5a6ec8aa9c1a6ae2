import pytest

from rules import house_rules, packs
from rules.errors import BadInput
from rules.packs import adding
from rules.systems import System

CURRENCIES = {
    "player-points": [],
    "fortune": [],
    "pool": [],
    "fifth-edition": ["inspiration", "xp"],
    "hope-and-fear": ["hope", "fear"],
    "treasury": ["party-gold", "gold"],
    "bennies": ["bennies", "gm-bennies"],
    "hero-points": ["hero-points", "pathfinder-xp"],
    "fate-points": ["fate-points", "gm-fate-points"],
    "destiny": ["light", "dark"],
    "momentum": ["momentum", "threat"],
}


def test_the_slugs_are_fixed_and_the_source_tables_come_first():
    found = [(slug, [c.slug for c in pack.currencies]) for slug, pack in packs.packs().items()]
    assert found == list(CURRENCIES.items())


def test_the_first_three_are_the_nine_systems():
    assert packs.rules_with(list(CURRENCIES)[:3]).systems == set(System)
    assert packs.rules_with(list(CURRENCIES)[3:]).systems == set()


@pytest.mark.parametrize("slugs", [*([slug] for slug in CURRENCIES), list(CURRENCIES)], ids=str)
def test_packs_make_rules_that_a_file_can_carry(slugs):
    rules = packs.rules_with(slugs)
    assert house_rules.load(house_rules.dump(rules)) == rules


def test_a_misspelt_pack_gets_a_suggestion():
    with pytest.raises(BadInput, match="Did you mean bennies"):
        packs.pack("benies")


def test_a_pool_at_a_d20_table_adds_its_helpful_dice():
    d20, pool = packs.rules_with(["player-points"]), packs.rules_with(["pool"])
    assert packs.rules_with(["player-points", "pool"]).rulings.roll_over
    assert adding.add(d20, packs.pack("pool")).rules.rulings.roll_over
    assert not pool.rulings.roll_over
    assert not adding.add(pool, packs.pack("player-points")).rules.rulings.roll_over
