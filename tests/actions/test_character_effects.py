from dataclasses import replace
from random import Random
from uuid import uuid4

import pytest

from campaigns.actions import characters, corrections, spending
from campaigns.queries.characters import is_dead, sheet_of
from campaigns.queries.sessions import night_effects
from rules.errors import BadInput, NotAllowed, Refusal
from tests.heroes import Hero, ysolde
from tests.table import Table, by

PURSE = 120


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def buy(table, slug, **choices):
    """Asks, and has the GM approve if the option needs it. Returns the purchase's event."""
    event = table.spend(table.mara, slug, choices=choices)
    if request := table.campaign.proposals.waiting().first():
        return spending.approve(by(table.gm), request).events[0]
    return event


def everything_bought(table, session):
    """All that a purchase can change, but for the balance."""
    state = {"banked": table.count(table.mara, "banked")}
    state |= {effect.option.slug: 1 for effect in night_effects(session)}
    for character in table.campaign.characters.all():
        state[f"{character} is dead"] = int(is_dead(character))
        state |= {
            f"{character}'s {rating.trait}": rating.value for rating in sheet_of(character).ratings
        }
    return {what: number for what, number in state.items() if number}


# The price, the choices with traits and characters by name, and what changes. The Special
# Character is tested with the Fate deck.
OPTIONS = {
    "reroll": (5, {}, {}),
    "automatic-20": (10, {}, {}),
    "foe-rolls-1": (10, {}, {}),
    "night-bonus": (15, {}, {"night-bonus": 1}),
    "gm-penalty": (15, {}, {"gm-penalty": 1}),
    "banked-20": (20, {}, {"banked": 1}),
    "stat-1": (30, {"trait": "Dexterity"}, {"Ysolde's Dexterity": 16}),
    "natural-ac": (30, {}, {"Ysolde's Natural AC": 1}),
    "save-1": (30, {"trait": "Reflex"}, {"Ysolde's Reflex": 4}),
    "skill-5": (30, {"trait": "Climb"}, {"Ysolde's Climb": 11}),
    "item": (40, {"name": "Second Sight", "kind": "gift"}, {"Ysolde's Second Sight": 1}),
    "stat-1d6": (40, {"trait": "Dexterity", "die": 4}, {"Ysolde's Dexterity": 19}),
    "skill-10": (40, {"name": "swim"}, {"Ysolde's Swim": 10}),
    "kill": (100, {"character": "Ash"}, {"Ash is dead": 1}),
    "resurrect": (100, {"character": "Ghost"}, {"Ghost is dead": 0}),
    "wish": (100, {"name": "A castle"}, {}),
}


def test_every_option_of_the_standard_table_is_accounted_for(table):
    slugs = table.currency().options.values_list("slug", flat=True)
    assert sorted(slugs) == sorted([*OPTIONS, "special-character"])
    assert len(slugs) == 17


@pytest.mark.parametrize("slug", OPTIONS)
@pytest.mark.exhaustive
@pytest.mark.sample(first=4)
def test_an_option_has_its_price_and_its_effect_and_one_undo_takes_back_both(table, hero, slug):
    price, choices, changes = OPTIONS[slug]
    Hero(table.jun, "Ash")
    characters.mark_dead(by(table.jun), Hero(table.jun, "Ghost").character)
    session = table.start()
    table.give(table.mara, PURSE)
    rows = {"trait": hero.character.traits, "character": table.campaign.characters}
    ids = {key: str(rows[key].get(name=choices[key]).pk) for key in choices.keys() & rows}
    before = everything_bought(table, session)

    bought = buy(table, slug, **(choices | ids))
    assert table.campaign.proposals.exists() == (price >= 30)
    assert table.balance(table.mara) == PURSE - price
    assert everything_bought(table, session) == {k: n for k, n in (before | changes).items() if n}
    assert choices.get("name", "").casefold() in bought.label.casefold()

    assert len(table.undo(bought).events) == 1
    assert (table.balance(table.mara), everything_bought(table, session)) == (PURSE, before)


def test_a_full_night_earns_fourteen_and_a_reroll_leaves_one_short_of_ten(table):
    table.post(table.start(), {(table.mara, "best-player"): 4, (table.mara, "ride"): 1})
    assert table.balance(table.mara) == 14
    table.spend(table.mara, "reroll")
    assert table.balance(table.mara) == 9
    with pytest.raises(Refusal, match="1 short"):
        table.spend(table.mara, "automatic-20")


def test_bought_ranks_leave_the_checks_already_earned(table, hero):
    hero.check("Climb", 17)
    table.give(table.mara, 40)
    bought = buy(table, "skill-10", trait=str(hero.trait("Climb").pk))
    assert hero.rank_and_tally("Climb") == (17, 7)
    assert bought.summary == "40 → 0 Player Points · Climb 7 → 17"


def test_the_app_rolls_the_d6_on_approval_and_a_resend_does_not_roll_again(table, hero):
    table.give(table.mara, 80)
    table.spend(table.mara, "stat-1d6", choices={"trait": str(hero.trait("Dexterity").pk)})
    request = table.campaign.proposals.get()
    assert request.label == "+1d6 to a stat (Ysolde's Dexterity)"
    assert hero["Dexterity"].value == 15

    ask, face = replace(by(table.gm), random=Random(1)), Random(1).randint(1, 6)
    (bought,) = spending.approve(ask, request).events
    assert spending.approve(replace(ask, random=Random(5)), request).is_repeat
    assert (bought.by_chance, bought.details["faces"]) == (True, [face])
    assert (hero["Dexterity"].value, table.balance(table.mara)) == (15 + face, 40)


def test_a_player_cannot_undo_the_apps_roll_to_try_again(table, hero):
    table.campaign.options.update(approval=False)
    table.give(table.mara, 40)
    bought = buy(table, "stat-1d6", trait=str(hero.trait("Dexterity").pk))
    with pytest.raises(NotAllowed, match="rolled"):
        corrections.undo_event(by(table.mara), bought)


def test_a_tables_own_gain_may_take_several_dice(table, hero):
    table.campaign.options.filter(slug="stat-1d6").update(gain="2d4+1")
    table.give(table.mara, 40)
    buy(table, "stat-1d6", trait=str(hero.trait("Dexterity").pk), die="3, 2")
    assert hero["Dexterity"].value == 21


@pytest.mark.parametrize("slug", ["kill", "resurrect"])
def test_an_npc_is_only_named(table, hero, slug):
    table.give(table.mara, 100)
    assert buy(table, slug, name=" The  Baron").label.endswith("(The Baron, an NPC)")
    assert not is_dead(hero.character)


def test_asking_changes_nothing_on_the_sheet(table, hero):
    table.give(table.mara, 100)
    lines = hero.character.traits.count()
    table.spend(table.mara, "skill-5", choices={"name": "Swim"})
    table.spend(table.mara, "kill", choices={"character": str(hero.character.pk)})
    assert (hero.character.traits.count(), is_dead(hero.character)) == (lines, False)


def test_a_choice_that_cannot_work_is_refused_before_it_reaches_the_gm(table, hero):
    ash, stranger = Hero(table.jun, "Ash"), Hero(Table(name="Elsewhere").mara)
    dexterity, ysolde = str(hero.trait("Dexterity").pk), str(hero.character.pk)
    table.give(table.mara, 100)
    for slug, choices, words in [
        ("stat-1", {}, "Choose the stat"),
        ("save-1", {"trait": dexterity}, "Choose the save"),
        ("stat-1", {"trait": str(ash.trait("Wisdom").pk)}, "not one of Mara's"),
        ("stat-1", {"trait": str(stranger.trait("Wisdom").pk)}, "not in this campaign"),
        ("stat-1", {"trait": str(uuid4())}, "not in this campaign"),
        ("stat-1", {"trait": "Dexterity"}, "not in this campaign"),
        ("stat-1d6", {"trait": dexterity, "die": 7}, "from 1 to 6"),
        ("stat-1d6", {"trait": dexterity, "die": 0}, "from 1 to 6"),
        ("skill-5", {"trait": str(hero.trait("Climb").pk), "name": "Swim"}, "not both"),
        ("item", {"name": " "}, "cannot be blank"),
        ("item", {"name": "Luck", "kind": "stat"}, "an item or a Gift"),
        ("item", {"name": "Ring", "character": str(ash.character.pk)}, "not one of Mara's"),
        ("kill", {}, "Choose one PC"),
        ("kill", {"character": ysolde, "name": "The Baron"}, "Choose one PC"),
        ("resurrect", {"character": ysolde}, "is alive"),
    ]:
        with pytest.raises(Refusal, match=words):
            table.spend(table.mara, slug, choices=choices)
    assert not table.campaign.proposals.exists()


def test_a_purchase_is_never_given_to_one_of_several_characters_by_guess(table, hero):
    Hero(table.mara, "Wren")
    table.give(table.mara, 30)
    with pytest.raises(BadInput, match="Say which"):
        table.spend(table.mara, "natural-ac")


def test_a_player_with_no_character_is_told_to_make_one(table):
    table.give(table.mara, 30)
    with pytest.raises(BadInput, match="Make one first"):
        table.spend(table.mara, "natural-ac")
