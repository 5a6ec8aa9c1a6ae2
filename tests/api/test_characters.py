from campaigns.api.v1 import api
from tests.heroes import Hero


def test_a_character_is_made_with_the_numbers_given(table, mara):
    made = mara.do("characters", name="Ash", starts={"Strength": 14}, confidence_score=2)["id"]
    (ash,) = mara.get("characters").json()["characters"]
    values = {trait["name"]: trait["value"] for trait in ash["traits"]}
    assert (ash["id"], values["Strength"], values["Charisma"]) == (made, 14, 10)
    assert table.mara.characters.get().confidence_score == 2


def test_an_edit_changes_only_the_fields_that_it_names(table, mara):
    hero = Hero(table.mara)
    axe = {"kind": "weapon", "name": "Axe", "start": 3, "damage_dice": "d6", "multiplier": 3}
    added = mara.do(f"characters/{hero.character.pk}/traits", **axe)["id"]
    mara.do(f"traits/{added}", name="Greataxe", threat=18, start=0)
    assert (hero["Greataxe"].value, hero["Greataxe"].blow) == (0, "1d6 damage · 18–20 ×3")


def test_an_item_is_refused_numbers_that_it_cannot_have(table, mara):
    hero = Hero(table.mara)
    answer = mara.post(f"characters/{hero.character.pk}/traits", kind="item", name="Rope", start=3)
    assert "Rope has no starting value" in answer.text
    assert not hero.character.traits.filter(name="Rope").exists()


def test_the_chosen_character_is_the_one_that_calls_default_to(table, mara):
    first, _ = Hero(table.mara), Hero(table.mara, "Ash")
    mara.do(f"characters/{first.character.pk}/choose")
    (check,) = mara.do("checks", name="Climb")["events"]
    assert check["character_id"] == str(first.character.pk)


def test_the_reference_tells_a_traits_kinds_from_a_proposals():
    schemas = api.get_openapi_schema()["components"]["schemas"]
    assert "weapon" in schemas["NewTraitIn"]["properties"]["kind"]["enum"]
    assert "weapon" not in schemas["Kind"]["enum"]
