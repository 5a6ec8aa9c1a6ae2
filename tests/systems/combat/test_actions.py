import pytest

from campaigns.actions import characters, corrections, sessions, traits
from campaigns.ledger.errors import AlreadyDone
from campaigns.queries.characters import rating_of
from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.actions import blows, encounters, hero_saves, initiative
from campaigns.systems.combat.queries.blows import blow_of
from campaigns.systems.combat.queries.initiative import current_round
from rules import combat
from rules.errors import BadInput, NotAllowed
from tests.table import by


@pytest.fixture
def hero(table):
    made = characters.create_character(
        by(table.mara), table.mara, name="Ysolde", starts={"Charisma": 16}
    ).made
    return table.campaign.characters.get(pk=made)


@pytest.fixture
def sword(table, hero):
    made = traits.add_trait(
        by(table.mara), hero, "weapon", name="Sword", damage_dice="d8", damage_bonus=2
    ).made
    return hero.traits.get(pk=made)


@pytest.fixture
def natural_20(table, hero, sword):
    return checks.record_checks(by(table.mara), hero, on=sword).events[0]


@pytest.fixture
def fight(table, hero):
    session = table.start()
    encounters.start_combat(by(table.gm))
    return session


def damage(table, struck, *rolls, **more):
    for faces in rolls:
        blows.roll_damage(
            by(table.mara), struck, rolled=len(blow_of(struck).damage), faces=faces, **more
        )
    return blow_of(struck)


def countdown(session):
    return [(t.combatant.who, t.initiative, t.penalty) for t in current_round(session).countdown]


def test_a_critical_with_oomph_is_written_out(table, natural_20):
    (struck,) = blows.follow_natural_20(by(table.mara), natural_20, percentile="75").events
    assert struck.summary == "d% 75: Lower chest, damage ×3"
    assert damage(table, struck, "8", "3").working == "(8 + 3) × 3 + 2 = 35"
    with pytest.raises(combat.NoOomph):
        damage(table, struck, "8")


def test_a_well_placed_blow_has_no_oomph(table, hero, sword):
    (struck,) = blows.place_blow(by(table.mara), hero, weapon=sword).events
    blow = damage(table, struck, "8")
    assert (blow.working, blow.can_roll) == ("8 × 2 + 2 = 18", False)


def test_a_spell_has_oomph_only_with_every_die_at_its_maximum(table, hero):
    (struck,) = blows.strike_critical(
        by(table.mara), hero, attack="Fireball", percentile="5"
    ).events
    blow = damage(table, struck, "6 6", "6, 5", dice="2d6+1")
    assert (blow.working, blow.can_roll) == ("(6 + 6 + 6 + 5) × 2 + 1 = 47", False)


@pytest.mark.parametrize("bonus", [None, 0, 2])
def test_a_bonus_typed_with_the_dice_counts_once(table, hero, sword, bonus):
    (struck,) = blows.place_blow(by(table.mara), hero, weapon=sword).events
    assert damage(table, struck, "8", dice="1d8+2", bonus=bonus).working == "8 × 2 + 2 = 18"


def test_two_different_bonuses_are_refused(table, hero, sword):
    (struck,) = blows.place_blow(by(table.mara), hero, weapon=sword).events
    with pytest.raises(BadInput, match=r"1d8[+]3 has a bonus of [+]3, but the bonus given is [+]2"):
        damage(table, struck, "8", dice="1d8+3", bonus=2)


def test_00_is_instant_death_with_no_damage_to_roll(table, natural_20):
    (struck,) = blows.follow_natural_20(by(table.mara), natural_20, percentile="00").events
    assert struck.summary == "d% 00: Head, instant death"
    with pytest.raises(BadInput):
        damage(table, struck, "1")


def test_what_the_app_rolled_cannot_be_rolled_again_or_undone_by_the_player(table, natural_20):
    (struck,) = blows.follow_natural_20(by(table.mara), natural_20).events
    with pytest.raises(AlreadyDone):
        blows.follow_natural_20(by(table.mara), natural_20)
    with pytest.raises(NotAllowed, match="The app rolled"):
        corrections.undo_event(by(table.mara), struck)


def test_a_second_tab_does_not_take_the_first_damage_for_oomph(table, natural_20):
    (struck,) = blows.follow_natural_20(by(table.mara), natural_20, percentile="75").events
    damage(table, struck, "8")
    with pytest.raises(AlreadyDone):
        blows.roll_damage(by(table.mara), struck, rolled=0, faces="8")


def test_undoing_the_natural_20_takes_its_critical_and_damage_along(table, natural_20):
    (struck,) = blows.follow_natural_20(by(table.mara), natural_20, percentile="75").events
    damage(table, struck, "8", "3")
    assert len(table.undo(natural_20, "rests_on").events) == 4
    with pytest.raises(BadInput, match="not been undone"):
        blows.follow_natural_20(by(table.mara), natural_20)


def test_each_attack_has_its_place_and_a_tie_goes_to_the_pc(table, hero, fight):
    initiative.roll_for_npc(by(table.gm), name="Ogre", face=12, score=5)
    initiative.roll_initiative(by(table.mara), hero, face=17, attacks=3)
    assert countdown(fight) == [
        ("Ysolde", 17, 0),
        ("Ogre", 17, 0),
        ("Ysolde", 13, -5),
        ("Ysolde", 9, -10),
    ]
    with pytest.raises(AlreadyDone):
        initiative.roll_for_npc(by(table.gm), name="ogre ", face=1)


@pytest.mark.parametrize(("gm_only", "earned"), [(False, 1), (True, 0)])
def test_a_natural_20_on_initiative_earns_a_check(table, hero, fight, gm_only, earned):
    table.rule(checks_gm_only=gm_only)
    (roll,) = initiative.roll_initiative(by(table.mara), hero, face=20).events
    trait = hero.traits.get(kind="initiative")
    assert rating_of(trait).checks == earned
    table.undo(roll)
    assert (rating_of(trait).checks, countdown(fight)) == (0, [])


def test_the_next_round_starts_empty_and_remembers_its_npcs(table, fight):
    for name in ("Ogre", "Rat"):
        initiative.roll_for_npc(by(table.gm), name=name, face=3, attacks=2)
    initiative.drop_npc(by(table.gm), name="Rat")
    initiative.next_round(by(table.gm), after=1)
    with pytest.raises(AlreadyDone, match="already round 2"):
        initiative.next_round(by(table.gm), after=1)
    assert countdown(fight) == []
    initiative.roll_for_npcs(by(table.gm))
    assert [who for who, _, _ in countdown(fight)] == ["Ogre", "Ogre"]


def test_several_rolls_land_together_or_not_at_all(table, hero, fight):
    for second, words in ((hero, "already rolled"), ("Ogre", "not in this combat")):
        throws = [initiative.Throw(hero, 12), initiative.Throw(second, 3)]
        with pytest.raises(AlreadyDone, match=words):
            initiative.roll_for_several(by(table.gm), round_number=1, throws=throws)
    assert countdown(fight) == []


def test_initiative_needs_a_combat(table, hero, fight):
    encounters.end_combat(by(table.gm))
    with pytest.raises(initiative.NoCombat):
        initiative.roll_initiative(by(table.mara), hero)


@pytest.mark.parametrize(("charisma", "face", "result"), [(16, 17, "Made"), (8, 20, "Failed")])
def test_the_hero_save_uses_the_charisma_modifier(table, hero, charisma, face, result):
    hero.traits.filter(name="Charisma").update(start=charisma)
    (save,) = hero_saves.roll_hero_save(by(table.mara), hero, face=face).events
    assert save.label == f"{result} the hero save"


def test_the_hero_save_is_used_until_the_gm_restores_it(table, hero):
    hero_saves.roll_hero_save(by(table.mara), hero)
    table.start()
    with pytest.raises(combat.HeroSaveUsed):
        hero_saves.roll_hero_save(by(table.mara), hero)
    with pytest.raises(NotAllowed):
        hero_saves.restore_hero_save(by(table.mara), hero)
    hero_saves.restore_hero_save(by(table.gm), hero)
    assert hero_saves.roll_hero_save(by(table.mara), hero).events


def test_by_a_setting_it_comes_back_each_session(table, hero):
    table.rule(hero_save_each_session=True)
    session = table.start()
    hero_saves.roll_hero_save(by(table.mara), hero)
    with pytest.raises(combat.HeroSaveUsed, match="next session"):
        hero_saves.roll_hero_save(by(table.mara), hero)
    sessions.close_session(by(table.gm), session)
    table.start()
    assert hero_saves.roll_hero_save(by(table.mara), hero).events


@pytest.mark.parametrize(("attacker", "verdict"), [("pc", "A hit."), ("npc", "A miss.")])
def test_the_hit_check_gives_a_tie_to_the_pc(table, attacker, verdict):
    typed = {"attacker": attacker, "total": 15, "armour_class": 15}
    assert verdict in table.client(table.mara).get(table.url("hit-check"), typed).text
