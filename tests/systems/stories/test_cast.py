"""A story's cast as characters die, leave and return."""

import pytest

from campaigns.actions import characters, roles
from campaigns.actions.characters import Dead
from campaigns.actions.proposals import AlreadyResolved
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.fortune.queries.assistance import progress
from campaigns.systems.stories.actions import stories
from campaigns.systems.stories.queries.stories import sheet_for
from tests.heroes import Hero
from tests.systems.stories.tale import Tale
from tests.table import by


@pytest.fixture
def tale(table):
    return Tale(table)


def cast(tale):
    return sorted(part.character.name for part in tale.story.parts.in_cast())


def paid(tale):
    """For each chapter, the characters on its sheet."""
    return [
        sorted(row.character.name for row in sheet_for(chapter).rows if row.character)
        for chapter in tale.story.chapters.told()
    ]


def status(proposal):
    proposal.refresh_from_db()
    return proposal.status


def die(tale):
    return characters.mark_dead(by(tale.table.gm), tale.ysolde.character)


def raise_again(tale):
    characters.mark_alive(by(tale.table.gm), tale.ysolde.character)


def retire(tale):
    return characters.retire_character(by(tale.table.gm), tale.ysolde.character)


def reinstate(tale):
    characters.reinstate_character(by(tale.table.gm), tale.ysolde.character)


def remove(tale):
    return stories.leave(by(tale.priya), tale.ysolde)


def rejoin(tale):
    stories.join(by(tale.priya), tale.story, cast=[tale.ysolde.character])


def retire_player(tale):
    roles.retire(by(tale.table.gm), tale.table.mara)


def reinstate_player(tale):
    roles.reinstate(by(tale.table.gm), tale.table.mara)


@pytest.mark.parametrize("fate", [die, retire])
def test_a_backup_seated_mid_session_takes_the_part_until_that_is_undone(tale, table, fate):
    table.start()
    Hero(table.mara, "Wren")
    (event,) = fate(tale).events
    assert (cast(tale), paid(tale)) == (["Ash", "Wren"], [["Ash", "Wren"]])
    table.undo(event)
    assert (cast(tale), paid(tale)) == (["Ash", "Ysolde"], [["Ash", "Ysolde"]])


def test_a_character_made_to_replace_the_dead_takes_the_part(tale, table):
    table.start()
    die(tale)
    Hero(table.mara, "Heir")
    assert cast(tale) == ["Ash", "Heir"]


def test_away_from_the_table_the_guide_chooses_who_joins(tale, table):
    Hero(table.mara, "Wren")
    die(tale)
    assert (cast(tale), paid(tale)) == (["Ash"], [["Ash", "Ysolde"]])


def test_the_dead_neither_act_in_a_story_nor_join_one(tale, table):
    die(tale)
    with pytest.raises(Dead):
        confidence.spend_confidence(by(table.mara), tale.ysolde, points=1)
    with pytest.raises(Dead):
        tale.open(table.gm, tale.priya, [tale.ysolde.character], "Another")
    with pytest.raises(Dead):
        rejoin(tale)


@pytest.mark.parametrize(
    ("go", "come_back"),
    [(remove, rejoin), (die, raise_again), (retire, reinstate), (retire_player, reinstate_player)],
)
def test_whoever_returns_is_not_paid_for_the_chapters_they_missed(tale, table, go, come_back):
    go(tale)
    tale.close()
    missed = tale.chapter
    tale.close()
    come_back(tale)
    assert paid(tale) == [["Ash", "Ysolde"], ["Ash"], ["Ash", "Ysolde"]]
    tale.award(table.gm, missed)
    assert (tale.fortune(table.mara), tale.fortune(table.jun)) == (0, 2)


@pytest.mark.parametrize("go", [remove, die, retire])
def test_help_for_a_character_goes_with_it_and_comes_back_by_undo(tale, table, go):
    tale.hold(tale.tomas, 10)
    waiting = [tale.offer(tale.tomas, 2), tale.ask()]
    for_ash = tale.offer(tale.tomas, 1, to=tale.ash)
    (event,) = go(tale).events
    assert list(map(status, [*waiting, for_ash])) == ["cancelled", "cancelled", "waiting"]
    table.undo(event)
    assert list(map(status, waiting)) == ["waiting", "waiting"]


def test_an_offer_is_not_revived_by_a_return_to_the_cast(tale):
    tale.hold(tale.tomas, 10)
    offer = tale.offer(tale.tomas, 2)
    remove(tale)
    rejoin(tale)
    with pytest.raises(AlreadyResolved):
        tale.accept(offer)


def test_a_retired_players_offers_and_pledges_go_with_them(tale, table):
    tale.hold(tale.tomas, 10)
    tale.hold(table.jun, 10)
    call, to_jun, from_jun = (
        tale.ask(),
        tale.offer(tale.tomas, 1, to=tale.ash),
        tale.offer(table.jun, 1),
    )
    tale.pledge(table.jun, call, 3)
    roles.retire(by(table.gm), table.jun)
    assert list(map(status, [to_jun, from_jun, call])) == ["cancelled", "cancelled", "waiting"]
    assert progress(call).pledged == 0
