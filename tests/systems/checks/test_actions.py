import pytest

from campaigns.actions import characters, corrections, guards, spending
from campaigns.actions.traits import Named
from campaigns.ledger.errors import CannotUndo
from campaigns.ledger.recording import SwitchedOff
from campaigns.queries.characters import sheet_of
from campaigns.systems.checks import actions as checks
from campaigns.systems.checks.actions import Tally
from rules.checks import NoChoiceWaiting, WeaponBonus
from rules.errors import BadInput, NotAllowed, OutOfRange
from rules.systems import System
from tests.heroes import Hero, ysolde
from tests.racing import race, winners
from tests.table import Table, by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def choose(hero, bonus):
    return checks.choose_bonus(by(hero.player), hero.trait("Longsword"), bonus=bonus).events[0]


def test_the_tenth_check_raises_the_rank_and_its_undo_brings_back_nine(table, hero):
    hero.check("Climb", 9)
    tenth = hero.check("Climb")
    assert hero.rank_and_tally("Climb") == (7, 0)
    assert tenth.summary == "Climb rises to 7"
    assert hero["Climb"].has_just_risen

    table.undo(tenth)
    assert hero.rank_and_tally("Climb") == (6, 9)
    with pytest.raises(CannotUndo):
        table.undo(tenth)
    assert hero.rank_and_tally("Climb") == (6, 9)


def test_twenty_three_checks_on_a_new_weapon_leave_two_choices_and_three_checks(table, hero):
    checks.record_checks(by(table.mara), hero.character, on=Named("weapon", "Sling"), count=23)
    assert (hero["Sling"].choices_waiting, hero["Sling"].showing, hero["Sling"].value) == (2, 3, 0)


@pytest.mark.parametrize(("name", "after"), [("Dexterity", 16), ("Initiative", 3)])
def test_ten_checks_raise_a_stat_or_initiative(hero, name, after):
    hero.check(name, 10)
    assert hero.rank_and_tally(name) == (after, 0)


@pytest.mark.parametrize("name", ["Reflex", "Natural AC"])
def test_saves_and_armour_earn_no_checks(hero, name):
    with pytest.raises(BadInput, match="earns no checks"):
        hero.check(name)


@pytest.mark.parametrize("count", [0, -1, 1000])
def test_a_count_beyond_the_limits_is_refused_and_names_no_new_skill(table, hero, count):
    with pytest.raises(OutOfRange):
        checks.record_checks(by(table.mara), hero.character, on=Named("skill", "Swim"), count=count)
    assert not hero.character.traits.filter(name="Swim").exists()


def test_undoing_any_earlier_check_leaves_rank_and_tally_right(table, hero):
    events = [hero.check("Climb") for _ in range(12)]
    for undone, place in enumerate([0, 9, 11, 4], 1):
        table.undo(events[place])
        ranks, showing = divmod(12 - undone, 10)
        assert hero.rank_and_tally("Climb") == (6 + ranks, showing)
        assert not hero["Climb"].has_just_risen


def test_two_spellings_of_a_name_are_one_skill(table, hero):
    for typed in ("climb ", "CLIMB", "open  lock", "Open Lock"):
        checks.record_checks(by(table.mara), hero.character, on=Named("skill", typed, 1))
    skills = sheet_of(hero.character).of_kind("skill")
    assert [(str(each), each.showing) for each in skills] == [("Climb 6", 2), ("Open lock 1", 2)]


def test_a_skill_outlasts_the_undo_of_the_check_that_named_it(table, hero):
    first = checks.record_checks(by(table.mara), hero.character, on=Named("skill", "Swim"))
    hero.check("Swim")
    table.undo(first.events[0])
    assert [(str(r), r.showing) for r in sheet_of(hero.character).at_hand] == [("Swim 0", 1)]


def test_each_waiting_choice_goes_to_hit_or_to_damage(hero):
    hero.check("Longsword", 23)
    choose(hero, WeaponBonus.HIT)
    last = choose(hero, WeaponBonus.DAMAGE)
    sword = hero["Longsword"]
    assert (sword.value, sword.damage_bonus, sword.showing, sword.lifetime_checks) == (5, 3, 3, 23)
    assert last.summary == "Now +5 to hit and +3 damage"
    with pytest.raises(NoChoiceWaiting, match="7"):
        choose(hero, WeaponBonus.HIT)


def test_only_a_weapon_has_a_choice(table, hero):
    hero.check("Climb", 10)
    with pytest.raises(BadInput, match="not a weapon"):
        checks.choose_bonus(by(table.mara), hero.trait("Climb"), bonus=WeaponBonus.HIT)


def test_an_undone_choice_waits_again(table, hero):
    hero.check("Longsword", 10)
    table.undo(choose(hero, WeaponBonus.HIT))
    assert (hero["Longsword"].value, hero["Longsword"].choices_waiting) == (4, 1)


def test_undoing_a_check_under_a_bonus_names_it_and_offers_to_undo_both(table, hero):
    first = hero.check("Longsword")
    hero.check("Longsword", 9)
    choose(hero, WeaponBonus.DAMAGE)

    with pytest.raises(corrections.RestsOn, match=r"Took \+1 damage with Longsword") as question:
        table.undo(first)
    assert list(question.value.answers.values()) == ["Undo them together"]
    assert hero["Longsword"].damage_bonus == 3

    table.undo(first, "rests_on")
    assert (hero["Longsword"].damage_bonus, hero["Longsword"].showing) == (2, 9)


def test_a_bonus_stands_while_later_checks_still_cover_it(table, hero):
    first = hero.check("Longsword")
    hero.check("Longsword", 9)
    choose(hero, WeaponBonus.HIT)
    hero.check("Longsword")
    table.undo(first)
    assert hero.rank_and_tally("Longsword") == (5, 0)


def test_two_tabs_cannot_both_take_one_choice(committed_db, table, hero):
    hero.check("Longsword", 10)
    results = race(*(lambda bonus=bonus: choose(hero, bonus) for bonus in WeaponBonus))
    assert len(winners(results)) == 1
    assert hero["Longsword"].ranks + hero["Longsword"].damage == 1


def test_recently_used_traits_come_first(hero):
    for name in ("Climb", "Longsword", "Wisdom", "Climb"):
        hero.check(name)
    order = [rating.trait.name for rating in sheet_of(hero.character).checkable]
    assert order[:4] == ["Climb", "Wisdom", "Longsword", "Strength"]


def test_a_waiting_choice_stays_at_hand_however_old(hero):
    hero.check("Longsword", 10)
    for name in ("Climb", "Strength", "Dexterity", "Wisdom", "Charisma"):
        hero.check(name)
    names = [rating.trait.name for rating in sheet_of(hero.character).at_hand]
    assert names == ["Strength", "Dexterity", "Wisdom", "Charisma", "Longsword"]


def test_checks_are_for_the_characters_player_and_whoever_runs_the_night(table, hero):
    def record(player):
        checks.record_checks(by(player), hero.character, on=hero.trait("Climb"))

    for intruder in (table.jun, Table(name="Elsewhere").gm):
        with pytest.raises(NotAllowed):
            record(intruder)
    record(table.gm)
    table.start(table.mara, gm=table.jun)
    record(table.jun)
    assert hero["Climb"].checks == 2


def test_a_table_may_leave_checks_to_the_gm_but_the_choice_stays_the_players(table, hero):
    table.rule(checks_gm_only=True)
    with pytest.raises(NotAllowed):
        hero.check("Longsword")
    checks.record_checks(by(table.gm), hero.character, on=hero.trait("Longsword"), count=10)
    choose(hero, WeaponBonus.HIT)
    assert hero["Longsword"].value == 5


def test_a_check_cannot_land_on_another_characters_trait(table, hero):
    ash = Hero(table.jun, "Ash")
    with pytest.raises(BadInput, match="not on Ash's sheet"):
        checks.record_checks(by(table.jun), ash.character, on=hero.trait("Climb"))


def test_no_check_for_the_retired_or_with_checks_switched_off(table, hero):
    characters.retire_character(by(table.mara), hero.character)
    with pytest.raises(guards.Retired):
        hero.check("Climb")
    table.use(System.PLAYER_POINTS)
    with pytest.raises(SwitchedOff):
        hero.check("Climb")


def test_the_gms_batch_keeps_its_overflow_and_each_line_can_be_undone_alone(table, hero):
    ash = Hero(table.jun, "Ash")
    session = table.start()
    table.post(session)
    hero.check("Climb", 8)
    tallies = [
        Tally(hero.character, hero.trait("Climb"), 5),
        Tally(ash.character, Named("skill", "Heal"), 2),
    ]
    with pytest.raises(NotAllowed):
        checks.record_batch(by(table.mara), session, tallies=tallies)

    climb, heal = checks.record_batch(by(table.gm), session, tallies=tallies).events
    assert climb.session == heal.session == session
    assert (hero.rank_and_tally("Climb"), ash["Heal"].showing) == ((7, 3), 2)

    table.undo(heal)
    assert (hero.rank_and_tally("Climb"), ash["Heal"].showing) == ((7, 3), 0)


def test_a_batch_with_one_bad_line_saves_nothing(table, hero):
    tallies = [Tally(hero.character, hero.trait(name), 1) for name in ("Climb", "Reflex")]
    with pytest.raises(BadInput):
        checks.record_batch(by(table.gm), None, tallies=tallies)
    assert hero["Climb"].checks == 0


def redeem(table, character, trait):
    option = table.option("banked-20")
    return checks.redeem_20(by(table.mara), table.mara, option, character, on=trait).events[0]


@pytest.mark.parametrize("name", ["Climb", "Dexterity", "Longsword"])
def test_a_banked_20_earns_its_check_and_one_undo_takes_back_both(table, hero, name):
    table.rule(checks_gm_only=True)
    table.give(table.mara, 20)
    table.spend(table.mara, "banked-20")

    used = redeem(table, hero.character, hero.trait(name))
    assert (hero[name].checks, table.count(table.mara, "banked")) == (1, 0)
    assert used.summary == "1 of 10 checks · 0 still banked"
    with pytest.raises(spending.NothingBanked):
        redeem(table, hero.character, hero.trait(name))

    table.undo(used)
    assert (hero[name].checks, table.count(table.mara, "banked")) == (0, 1)


def test_a_banked_20_is_for_the_players_own_characters(table):
    ash = Hero(table.jun, "Ash")
    table.give(table.mara, 20)
    table.spend(table.mara, "banked-20")
    with pytest.raises(BadInput, match="not one of Mara's"):
        redeem(table, ash.character, ash.trait("Wisdom"))
