import pytest
from pytest_django.asserts import assertContains, assertNotContains

from campaigns.actions import attendance, characters, traits
from campaigns.systems.combat.actions import blows, encounters, hero_saves, initiative
from campaigns.systems.combat.queries.initiative import current_round
from tests.heroes import Hero
from tests.markup import parse
from tests.table import by


class Fight:
    """Its second round, with Ysolde, Bram and an ogre still to roll."""

    def __init__(self, table):
        self.table, self.url = table, table.url("several-initiative")
        self.ysolde, self.bram = Hero(table.mara, Initiative=2), Hero(table.jun, "Bram")
        self.session, self.gm = table.start(), table.client(table.gm)
        encounters.start_combat(by(table.gm))
        initiative.roll_for_npc(by(table.gm), name="Ogre", score=5, face=1)
        initiative.roll_initiative(by(table.mara), self.ysolde.character, face=3, attacks=2)
        initiative.next_round(by(table.gm), after=1)

    def filled(self, typed):
        """The form as it opens, changed by `{a field's spoken name: value}`."""
        return {
            field.get("name"): typed.get(field.get("aria-label"), field.get("value", ""))
            for field in parse(self.gm.get(self.url).text).iter("input")
        }

    def send(self, form):
        return self.gm.post(
            self.url, form, headers={"HX-Request": "true", "HX-Trigger": "action-form"}
        )

    @property
    def countdown(self):
        return [(t.combatant.who, t.initiative) for t in current_round(self.session).countdown]


@pytest.fixture
def fight(table):
    return Fight(table)


def test_one_form_enters_pcs_and_npcs_once_and_leaves_a_blank_still_to_roll(fight):
    form = fight.filled({"Ysolde's d20": "12", "Ogre's d20": " 11 "})
    for _ in range(2):
        assertContains(fight.send(form), "Initiative is in for Ysolde and Ogre.")
    assert fight.countdown == [("Ogre", 16), ("Ysolde", 14), ("Ysolde", 10)]
    assertContains(fight.gm.get(fight.table.url("table")), "Still to roll: Bram<")


def test_the_app_rolls_only_for_those_ticked_and_says_so(fight):
    saved = fight.send(fight.filled({"Ogre's d20": "9", "App rolls for Bram": "on"}))
    assertContains(saved, "The app rolled for Bram.")
    rolls = fight.session.events.filter(batch__action=initiative.roll_for_several.name)
    assert {roll.details["name"]: roll.by_chance for roll in rolls} == {"Bram": True, "Ogre": False}


def test_each_roll_is_undone_alone_and_a_natural_20_earns_its_check(fight):
    fight.send(fight.filled({"Ysolde's d20": "20", "Bram's d20": "7"}))
    assert (fight.ysolde["Initiative"].checks, fight.bram["Initiative"].checks) == (1, 0)
    fight.table.undo(fight.ysolde.character.events.latest("number"))
    assert (fight.ysolde["Initiative"].checks, fight.countdown) == (0, [("Bram", 7)])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"Bram's d20": "21"}, "d20 must be a number from 1 to 20"),
        ({"Bram's d20": "0"}, "d20 must be a number from 1 to 20"),
        ({"Bram's d20": "4", "Bram's attacks": "two"}, "attacks must be a number"),
        ({"Bram's d20": "4", "App rolls for Bram": "on"}, "not both"),
        ({"Ysolde's d20": ""}, "Type at least one d20"),
    ],
)
def test_a_bad_line_is_explained_and_nothing_is_saved(fight, typed, words):
    refused = fight.send(fight.filled({"Ysolde's d20": "12"} | typed))
    assertContains(refused, words, status_code=422)
    assert fight.countdown == []


def test_a_player_who_rolled_meanwhile_is_named_and_the_rest_is_kept(fight):
    form = fight.filled({"Ysolde's d20": "12", "Bram's d20": "7"})
    initiative.roll_initiative(by(fight.table.mara), fight.ysolde.character, face=1)
    refused = fight.send(form)
    assertContains(refused, "Ysolde has already rolled for round 2", status_code=422)
    assertContains(refused, 'value="7"', status_code=422)
    assertNotContains(refused, 'value="12"', status_code=422)
    assert fight.countdown == [("Ysolde", 3)]


def test_rolls_for_a_round_that_has_passed_are_refused(fight):
    form = fight.filled({"Bram's d20": "7"})
    initiative.next_round(by(fight.table.gm), after=2)
    assertContains(fight.send(form), "for round 2, but it is round 3", status_code=422)
    encounters.end_combat(by(fight.table.gm))
    assertContains(fight.send(form), "No combat is on", status_code=422)


def test_the_dead_are_not_waited_for(fight):
    characters.mark_dead(by(fight.table.gm), fight.bram.character)
    assertNotContains(fight.gm.get(fight.url), "Bram")
    assertContains(fight.gm.get(fight.table.url("table")), "Still to roll: Ysolde and Ogre")


@pytest.mark.parametrize(
    ("charisma", "words"), [(16, "17 or more"), (8, "no roll can"), (48, "any roll makes it")]
)
def test_a_hero_save_says_what_the_die_must_show(table, charisma, words):
    hero = Hero(table.mara, Charisma=charisma).character
    assertContains(table.client(table.mara).get(table.url("hero-save", hero)), words)


def test_a_used_hero_save_says_so_before_anyone_rolls(table):
    hero = Hero(table.mara).character
    hero_saves.roll_hero_save(by(table.mara), hero)
    page = table.client(table.mara).get(table.url("hero-save", hero))
    assertContains(page, "hero save is used")
    assertNotContains(page, "Roll for me")


def test_home_calls_for_initiative_until_it_is_rolled_in_each_round(table):
    hero, client = Hero(table.mara).character, table.client(table.mara)
    other, session = Hero(table.jun, "Bram").character, table.start()

    def is_called():
        return table.url("initiative", hero) in client.get(table.url("home")).text

    assert not is_called()
    encounters.start_combat(by(table.gm))
    initiative.roll_initiative(by(table.jun), other)
    assert is_called()
    initiative.roll_initiative(by(table.mara), hero)
    assert not is_called()
    initiative.next_round(by(table.gm), after=1)
    assert is_called()
    seat = session.attendances.get(player=table.mara)
    attendance.mark(by(table.gm), seat, status="left")
    assert not is_called()
    attendance.mark(by(table.gm), seat, status="present")
    encounters.end_combat(by(table.gm))
    assert not is_called()


def test_a_well_placed_blow_with_no_weapon_leads_to_adding_one(table):
    hero = Hero(table.mara).character
    page = table.client(table.mara).get(table.url("well-placed", hero))
    assertContains(page, table.url("add-trait", hero, "weapon"))


def test_damage_offers_the_dice_last_typed_with_what_the_weapon_has_gained_since(table):
    hero, mara = Hero(table.mara), table.mara
    traits.add_trait(by(mara), hero.character, "weapon", name="Axe")
    (first,) = blows.place_blow(by(mara), hero.character, weapon=hero.trait("Axe")).events
    blows.roll_damage(by(mara), first, rolled=0, dice="d12", bonus=2)
    traits.edit_trait(by(mara), hero.trait("Axe"), damage_bonus=1)

    def offered(attack):
        (blow,) = blows.strike_critical(
            by(mara), hero.character, attack=attack, percentile="75"
        ).events
        form = table.client(mara).get(table.url("blow", blow)).context["form"]
        return form["dice"].value(), form["bonus"].value()

    assert offered(hero.trait("Axe")) == ("1d12", 3)
    assert offered("Fireball") == ("", 0)
