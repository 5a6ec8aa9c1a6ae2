import pytest

from campaigns.actions import attendance, characters, corrections, guards
from campaigns.ledger.errors import AlreadyDone, CannotUndo
from campaigns.queries.characters import active_character, is_dead, party, sheet_of
from rules.errors import BadInput, NotAllowed, OutOfRange
from tests.heroes import Hero, ysolde
from tests.table import Table, by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def played(session, player):
    return session.attendances.get(player=player).character


def test_a_name_is_enough_for_a_sheet_with_the_usual_traits(table):
    sheet = sheet_of(Hero(table.mara, Charisma=16).character)
    assert [str(rating) for rating in sheet.ratings] == [
        *("Strength 10", "Dexterity 10", "Constitution 10", "Intelligence 10", "Wisdom 10"),
        *("Charisma 16", "Fortitude +0", "Reflex +0", "Will +0", "Natural AC +0", "Initiative +0"),
    ]


@pytest.mark.parametrize(
    ("given", "refusal"),
    [
        ({"name": " "}, BadInput),
        ({"name": "ysolde "}, AlreadyDone),
        ({"name": "Wren", "starts": {"Luck": 3}}, BadInput),
        ({"name": "Wren", "starts": {"Strength": 1000}}, OutOfRange),
        ({"name": "Wren", "confidence_score": -1}, OutOfRange),
    ],
)
def test_a_bad_character_is_not_half_made(table, hero, given, refusal):
    with pytest.raises(refusal):
        characters.create_character(by(table.mara), table.mara, **given)
    assert list(table.mara.characters.all()) == [hero.character]


def test_undoing_a_new_character_retires_it_and_frees_its_name(table):
    table.undo(characters.create_character(by(table.mara), table.mara, name="Wren").events[0])
    assert active_character(table.mara) is None
    assert Hero(table.mara, "Wren").character == active_character(table.mara)


def test_a_player_has_a_limited_number_of_characters(table, hero, monkeypatch):
    monkeypatch.setattr(characters, "MAX_CHARACTERS", 1)
    with pytest.raises(BadInput, match="at most 1"):
        Hero(table.mara, "Wren")


def test_a_character_made_at_the_table_is_played_only_if_the_player_had_none(table):
    session = table.start()
    first = Hero(table.mara)
    Hero(table.mara, "Wren")
    assert played(session, table.mara) == active_character(table.mara) == first.character

    characters.mark_dead(by(table.mara), first.character)
    heir = Hero(table.mara, "Heir")
    assert played(session, table.mara) == heir.character


def test_switching_at_the_table_changes_who_is_played_tonight(table, hero):
    session = table.start()
    wren = Hero(table.mara, "Wren")
    switch = characters.choose_character(by(table.mara), wren.character).events[0]
    assert party(table.campaign, session) == [wren.character]

    table.undo(switch)
    assert played(session, table.mara) == active_character(table.mara) == hero.character


def test_switching_between_sessions_leaves_the_past_and_decides_the_next(table, hero):
    last = table.start()
    table.post(last)
    wren = Hero(table.mara, "Wren")
    characters.choose_character(by(table.mara), wren.character)
    assert active_character(table.mara) == wren.character

    tonight = table.start()
    assert played(last, table.mara) == hero.character
    assert played(tonight, table.mara) == wren.character

    row = tonight.attendances.get(player=table.mara)
    attendance.play_character(by(table.mara), row, hero.character)
    table.post(tonight)
    assert active_character(table.mara) == hero.character


def test_a_character_changes_hands_with_its_sheet_and_exp_but_not_the_players_points(table, hero):
    session = table.start()
    table.give(table.mara, 14)
    table.give(hero.character, 500, "exp")
    hero.check("Climb", 3)

    passed = characters.hand_over(by(table.mara), hero.character, to=table.jun).events[0]
    assert (active_character(table.mara), active_character(table.jun)) == (None, hero.character)
    assert played(session, table.mara) is None
    assert (table.balance(hero.character, "exp"), hero["Climb"].checks) == (500, 3)
    assert (table.balance(table.mara), table.balance(table.jun)) == (14, 0)
    with pytest.raises(NotAllowed):
        hero.check("Climb")

    table.undo(passed)
    assert played(session, table.mara) == active_character(table.mara) == hero.character


def test_a_character_cannot_pass_to_another_campaign(table, hero):
    with pytest.raises(NotAllowed):
        characters.hand_over(by(table.mara), hero.character, to=Table(name="Elsewhere").mara)


def test_the_dead_are_out_of_play_until_a_gm_says_otherwise(table, hero):
    characters.mark_dead(by(table.mara), hero.character, note="A long fall")
    assert is_dead(hero.character)
    assert active_character(table.mara) is None
    for again in (characters.mark_dead, characters.choose_character):
        with pytest.raises(characters.Dead):
            again(by(table.mara), hero.character)
    with pytest.raises(NotAllowed):
        characters.mark_alive(by(table.mara), hero.character)

    characters.mark_alive(by(table.gm), hero.character)
    assert active_character(table.mara) == hero.character
    with pytest.raises(AlreadyDone, match="is alive"):
        characters.mark_alive(by(table.gm), hero.character)


def test_nobody_is_dead_twice_over_by_an_undo(table, hero):
    characters.mark_dead(by(table.gm), hero.character)
    revival = characters.mark_alive(by(table.gm), hero.character).events[0]
    characters.mark_dead(by(table.gm), hero.character)
    assert len(table.undo(revival, "rests_on").events) == 2
    assert table.count(hero.character, "deaths") == 1


def test_a_retired_character_comes_back_as_it_was(table, hero):
    hero.check("Climb", 4)
    characters.retire_character(by(table.mara), hero.character)
    with pytest.raises(guards.Retired):
        characters.choose_character(by(table.mara), hero.character)
    characters.reinstate_character(by(table.mara), hero.character)
    assert active_character(table.mara) == hero.character
    assert hero.rank_and_tally("Climb") == (6, 4)


def test_only_a_gm_brings_back_a_character_that_began_above_the_first_level(table):
    special = table.character(table.mara, starting_level=6)
    characters.retire_character(by(table.mara), special)
    with pytest.raises(NotAllowed):
        characters.reinstate_character(by(table.mara), special)
    characters.reinstate_character(by(table.gm), special)
    assert active_character(table.mara) == special


def test_a_rename_can_be_undone(table, hero):
    renamed = characters.rename_character(by(table.mara), hero.character, name=" Isolde ")
    assert active_character(table.mara).name == "Isolde"
    table.undo(renamed.events[0])
    assert active_character(table.mara).name == "Ysolde"


def test_a_character_who_retires_tonight_makes_way_for_another(table):
    ysolde, wren = Hero(table.mara).character, Hero(table.mara, "Wren").character
    tonight = table.start().attendances.filter(player=table.mara)
    (retired,) = characters.retire_character(by(table.mara), wren).events
    assert tonight.get().character == ysolde
    table.undo(retired)
    assert tonight.get().character == wren


def test_the_nights_gm_cannot_take_back_a_character_that_they_handed_over(table):
    ysolde = Hero(table.mara).character
    table.start(table.jun, gm=table.mara)
    (passed,) = characters.hand_over(by(table.mara), ysolde, to=table.jun).events
    with pytest.raises(CannotUndo):
        corrections.undo_event(by(table.mara), passed)
