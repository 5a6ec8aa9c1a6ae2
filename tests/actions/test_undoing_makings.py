"""Undoing the making of a thing takes along whatever used it."""

import pytest

from campaigns.actions import attendance, awards, characters, house_rules, spending, traits
from campaigns.actions.corrections import RestsOn
from campaigns.actions.traits import Named
from campaigns.queries.characters import characters_of, sheet_of
from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.actions import blows
from campaigns.systems.pool.actions import tokens
from campaigns.systems.stories.actions import stories
from rules.currency import CurrencyRule, OptionRule
from tests.heroes import ysolde
from tests.systems.fate_deck import cards
from tests.table import by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def labelled(table, label):
    return table.campaign.events.standing().get(label=label)


def gone_with(table, making):
    with pytest.raises(RestsOn) as asked:
        table.undo(making)
    undone = table.undo(making, *asked.value.answers).events
    return {each.reverses for each in undone} - {making}


def skills(hero):
    return [str(each) for each in sheet_of(hero.character).of_kind("skill")]


def check_on(hero, name, start=0):
    on = Named("skill", name, start)
    return checks.record_checks(by(hero.player), hero.character, on=on).events[0]


def buy_ranks(table, hero, name):
    table.give(table.mara, 40)
    choices = {"trait": str(hero.trait(name).pk)}
    option = table.option("skill-10")
    return spending.spend(by(table.gm), table.mara, option, choices=choices).events[0]


def test_a_skill_takes_its_checks_and_purchases(table, hero):
    used = {hero.check("Climb"), buy_ranks(table, hero, "Climb")}
    hero.check("Dexterity")
    assert gone_with(table, labelled(table, "Added Climb")) == used
    assert (skills(hero), table.balance(table.mara), hero["Dexterity"].checks) == ([], 40, 1)


def test_a_weapon_takes_its_blows_under_any_of_its_names(table, hero):
    sword = hero.trait("Longsword")
    used = {
        *blows.place_blow(by(table.mara), hero.character, weapon=sword).events,
        *traits.edit_trait(by(table.mara), sword, name="Widowmaker").events,
    }
    assert gone_with(table, labelled(table, "Added Longsword")) == used


def test_a_character_takes_all_that_it_did_and_leaves_the_roster(table, hero):
    hero.check("Climb")
    buy_ranks(table, hero, "Climb")
    table.give(hero.character, 500, "exp")
    traits.remove_trait(by(table.mara), hero.trait("Climb"))
    check_on(hero, "Climb")
    gone_with(table, labelled(table, "Made a character, Ysolde"))
    assert not hero.character.events.standing().exists()
    assert (table.balance(table.mara), table.balance(hero.character, "exp")) == (40, 0)
    assert characters_of(table.mara) == []


def test_a_hand_over_takes_what_the_new_player_bought_but_not_the_checks(table):
    hero = ysolde(table.jun)
    (handed,) = characters.hand_over(by(table.jun), hero.character, to=table.mara).events
    checks.record_checks(by(table.mara), hero.character, on=hero.trait("Climb"))
    bought = buy_ranks(table, hero, "Climb")
    assert gone_with(table, handed) == {bought}


def test_a_currency_takes_its_awards_and_spends(table):
    luck = CurrencyRule(
        slug="luck", name="Luck", options=(OptionRule(slug="nudge", name="Nudge", price=1),)
    )
    (added,) = house_rules.add_currency(by(table.gm), luck).events
    used = {table.give(table.mara, 3, "luck"), table.spend(table.mara, "nudge")}
    assert gone_with(table, added) == used
    assert table.balance(table.mara, "luck") == 0


def test_an_option_refunds_its_purchases(table):
    rule = OptionRule(slug="nap", name="Nap", price=2, effect="banked")
    (added,) = house_rules.add_line(by(table.gm), table.currency(), rule=rule).events
    table.give(table.mara, 2)
    bought = table.spend(table.mara, "nap")
    used = spending.redeem(by(table.mara), table.mara, table.option("nap")).events
    assert gone_with(table, added) == {bought, *used}
    assert table.balance(table.mara) == 2


def test_bringing_an_award_back_takes_only_what_was_given_since(table):
    ride, points = table.reason("ride"), table.currency()
    awards.give_award(by(table.gm), [table.mara], points, reason=ride)
    house_rules.retire_line(by(table.gm), ride)
    (returned,) = house_rules.bring_back_line(by(table.gm), ride).events
    since = awards.give_award(by(table.gm), [table.jun], points, reason=ride).events
    assert gone_with(table, returned) == set(since)


def test_a_deck_takes_its_draws_and_their_plays(table):
    table.start()
    cards.use(table, red=3)
    drawn = cards.draw(table)
    used = {drawn.event, cards.play(table, drawn)}
    assert gone_with(table, table.campaign.events.get(action="deck.use")) == used


def test_an_arrival_takes_its_d4(table):
    night = table.start(table.mara)
    (arrived,) = attendance.arrive(by(table.gm), night, players=[table.jun]).events
    tokens.roll_opening(by(table.mara), table.mara, face=4)
    rolled = tokens.roll_opening(by(table.jun), table.jun, face=4).events
    assert gone_with(table, arrived) == set(rolled)


def test_joining_a_story_takes_what_the_character_did_there(table, tale):
    wick = table.character(tale.tomas, "Wick")
    (joined,) = stories.join(by(tale.priya), tale.story, cast=[wick]).events
    part = tale.story.parts.get(character=wick)
    tale.wear_down(part, fatigue=1)
    tale.wear_down(tale.ash, fatigue=1)
    assert len(gone_with(table, joined)) == 1
    assert (tale.standing(part)[1], tale.standing(tale.ash)[1]) == (0, 1)


def test_a_mistyped_skill_goes_with_its_last_check_and_can_be_typed_afresh(table, hero):
    first, second = check_on(hero, "Clibm", start=9), check_on(hero, "Clibm")
    table.undo(first)
    assert skills(hero) == ["Clibm 9", "Climb 6"]
    table.undo(second)
    assert skills(hero) == ["Climb 6"]
    check_on(hero, "Clibm", start=2)
    assert skills(hero) == ["Clibm 2", "Climb 6"]


def test_a_skill_that_was_added_and_a_usual_stat_outlast_their_only_check(table, hero):
    for name in ("Climb", "Dexterity"):
        table.undo(hero.check(name))
        assert hero.trait(name).retired_at is None
    assert sheet_of(hero.character).at_hand == []


def test_a_removed_skill_goes_again_with_the_check_that_brought_it_back(table, hero):
    (removed,) = traits.remove_trait(by(table.mara), hero.trait("Climb")).events
    table.undo(check_on(hero, "Climb"))
    assert skills(hero) == []
    table.undo(removed)
    assert skills(hero) == ["Climb 6"]
