import pytest

from campaigns.actions import corrections, spending, traits
from campaigns.ledger.errors import AlreadyDone, CannotUndo
from campaigns.queries.characters import sheet_of
from rules import traits as limits
from rules.errors import BadInput
from tests.heroes import ysolde
from tests.table import by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def listed(hero, kind):
    return [str(rating) for rating in sheet_of(hero.character).of_kind(kind)]


def test_a_weapon_keeps_its_whole_line(hero):
    hero.add("weapon", "Axe", start=-1, damage_dice=" D12", damage_bonus=4, threat=20, multiplier=3)
    assert (hero["Axe"].shown, hero["Axe"].blow) == ("−1", "1d12+4 damage · 20 ×3")


@pytest.mark.parametrize(
    ("kind", "numbers", "words"),
    [
        ("weapon", {"damage_dice": "big"}, "cannot be read as dice"),
        ("weapon", {"damage_dice": "1d8+2"}, "2 as the damage bonus"),
        ("weapon", {"threat": 21}, "from 2 to 20"),
        ("weapon", {"multiplier": 1}, "from 2 to 10"),
        ("skill", {"start": 1000}, "to 999"),
        ("skill", {"threat": 19}, "has no threat"),
        ("spell", {}, "A trait is one of"),
    ],
)
def test_a_bad_trait_is_refused_and_leaves_nothing(hero, kind, numbers, words):
    with pytest.raises(BadInput, match=words):
        hero.add(kind, "New", **numbers)
    assert not hero.character.traits.filter(name="New").exists()


def test_a_trait_is_on_the_sheet_once(hero):
    with pytest.raises(AlreadyDone, match="already has Climb"):
        hero.add("skill", "climb ")
    with pytest.raises(AlreadyDone, match="already has Initiative"):
        hero.add("initiative", "Speed")


def test_a_sheet_has_a_limited_number_of_traits(hero, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TRAITS", hero.character.traits.count())
    with pytest.raises(BadInput, match="at most"):
        hero.add("skill", "Swim")


def test_a_new_starting_value_keeps_the_checks_and_can_be_undone(table, hero):
    hero.check("Climb", 13)
    edit = traits.edit_trait(by(table.mara), hero.trait("Climb"), name="Climb", start=8).events[0]
    assert (edit.summary, hero.rank_and_tally("Climb")) == ("starting value 6 → 8", (9, 3))
    table.undo(edit)
    assert hero.rank_and_tally("Climb") == (7, 3)


def test_setting_several_numbers_records_only_those_that_changed(table, hero):
    starts = {hero.trait("Strength"): 14, hero.trait("Dexterity"): 15}
    receipt = traits.set_starts(by(table.mara), hero.character, starts=starts)
    assert [event.label for event in receipt.events] == ["Changed Strength"]
    assert hero["Strength"].value == 14


def test_neither_a_rename_nor_its_undo_makes_two_skills_of_one_name(table, hero):
    renamed = traits.edit_trait(by(table.mara), hero.trait("Climb"), name="Scale").events[0]
    with pytest.raises(AlreadyDone):
        traits.edit_trait(by(table.mara), hero.add("skill", "Climb"), name="scale")
    with pytest.raises(CannotUndo):
        table.undo(renamed)
    assert listed(hero, "skill") == ["Climb 0", "Scale 6"]


def test_a_removed_skill_comes_back_with_its_checks(table, hero):
    hero.check("Climb", 4)
    traits.remove_trait(by(table.mara), hero.trait("Climb"))
    assert listed(hero, "skill") == []
    with pytest.raises(BadInput, match="not on Ysolde's sheet"):
        hero.check("Climb")
    hero.add("skill", "Climb", start=7)
    assert hero.rank_and_tally("Climb") == (7, 4)


def test_undoing_an_addition_takes_it_off_the_sheet(table, hero):
    table.undo(traits.add_trait(by(table.mara), hero.character, "skill", name="Swim").events[0])
    assert listed(hero, "skill") == ["Climb 6"]


def test_items_of_one_name_are_counted_and_go_one_at_a_time(table, hero):
    hero.add("item", "Potion")
    potion = hero.add("item", "Potion")
    for left in (["Potion 1"], []):
        traits.remove_trait(by(table.mara), potion)
        assert listed(hero, "item") == left
    with pytest.raises(AlreadyDone):
        traits.remove_trait(by(table.mara), potion)


def test_an_item_that_was_used_up_is_not_refunded_in_silence(table, hero):
    table.give(table.mara, 40)
    table.spend(table.mara, "item", choices={"name": "Potion"})
    bought = spending.approve(by(table.gm), table.campaign.proposals.get()).events[0]
    traits.remove_trait(by(table.mara), hero.trait("Potion"))
    with pytest.raises(corrections.RestsOn, match="Removed Potion"):
        table.undo(bought)
