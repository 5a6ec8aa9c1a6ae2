"""An undo leaves each request as it would be had the undone events never happened."""

import pytest

from campaigns.actions import characters, corrections, proposals, spending
from campaigns.actions.corrections import RestsOn
from campaigns.ledger.errors import CannotUndo
from campaigns.queries.proposals import answered
from campaigns.systems.fortune.queries.assistance import progress
from campaigns.systems.stories.actions import chapters, stories
from tests.files.archive.portrait import copy_of
from tests.table import by


def status(proposal):
    proposal.refresh_from_db()
    return proposal.status


@pytest.fixture
def offer(table, tale):
    tale.hold(table.jun, 17)
    return tale.offer(table.jun, 2)


def test_an_undone_approval_waits_again_and_can_be_approved_again(table):
    table.give(table.mara, 100)
    asking = table.spend(table.mara, "wish", choices={"name": "A castle"})
    wish = table.campaign.proposals.get()
    (bought,) = spending.approve(by(table.gm), wish).events
    with pytest.raises(CannotUndo, match="already accepted"):
        table.undo(asking)
    table.undo(bought)
    assert (status(wish), list(answered(table.mara))) == ("waiting", [])
    spending.approve(by(table.gm), wish)
    assert (status(wish), table.balance(table.mara)) == ("accepted", 0)


def test_an_undone_acceptance_leaves_the_offer_waiting(table, tale, offer):
    table.undo(tale.accept(offer))
    assert (status(offer), tale.fortune(table.jun)) == ("waiting", 17)


def test_undoing_the_last_pledge_keeps_the_call_and_the_other_pledges(table, tale):
    for player in (table.jun, tale.tomas):
        tale.hold(player, 20)
    call = tale.ask()
    tale.pledge(table.jun, call, 5)
    table.undo(tale.pledge(tale.tomas, call, 5).events[0])
    assert (status(call), progress(call).pledged, tale.fortune(table.jun)) == ("waiting", 5, 20)


def test_an_undone_call_takes_even_a_pledge_that_was_lowered(table, tale):
    tale.hold(table.jun, 20)
    call = tale.ask()
    tale.pledge(table.jun, call, 5)
    tale.pledge(table.jun, call, 1)
    table.undo(table.campaign.events.get(action="proposal.make"), "rests_on")
    assert (status(call), progress(call).pledged) == ("withdrawn", 0)


@pytest.mark.parametrize("undone", ["event", "batch"])
def test_undoing_a_storys_end_brings_back_its_call_for_help(table, tale, undone):
    tale.hold(table.jun, 20)
    call = tale.ask()
    tale.pledge(table.jun, call, 5)
    ended, cancelled = tale.close("story").events
    if undone == "event":
        table.undo(ended)
    else:
        corrections.undo_batch(by(table.gm), ended.batch)
    assert (status(call), call.answer, progress(call).pledged) == ("waiting", "", 5)
    assert cancelled not in table.campaign.events.standing()


def test_a_story_with_a_declined_offer_is_undone_with_it(table, tale, offer):
    proposals.decline(by(table.mara), offer)
    stories.name_guide(by(table.gm), tale.story, guide=tale.tomas)
    opening = table.campaign.events.get(action="story.open")
    with pytest.raises(RestsOn, match="Declined by Mara: 2 Story Fortune"):
        table.undo(opening)
    table.undo(opening, "rests_on")
    assert not table.campaign.events.standing().filter(chapter__story=tale.story).exists()
    assert list(answered(table.jun)) == []


@pytest.mark.parametrize(
    "overtake",
    [
        lambda tale: tale.close("story"),
        lambda tale: stories.leave(by(tale.priya), tale.ysolde),
        lambda tale: characters.mark_dead(by(tale.table.gm), tale.ysolde.character),
    ],
    ids=["the story's end", "leaving the cast", "a death"],
)
def test_a_reopened_offer_is_cancelled_for_as_long_as_what_overtook_it_stands(
    table, tale, offer, overtake
):
    accepted = tale.accept(offer)
    (later,) = overtake(tale).events
    table.undo(accepted)
    assert status(offer) == "cancelled"
    table.undo(later)
    assert status(offer) == "waiting"


def test_undoing_a_story_leaves_the_death_that_called_its_offer_off(table, tale, offer):
    (died,) = characters.mark_dead(by(table.gm), tale.ysolde.character).events
    table.undo(table.campaign.events.get(action="story.open"), "rests_on")
    assert table.count(tale.ysolde.character, "deaths") == 1
    table.undo(died)
    assert (status(offer), list(answered(table.jun))) == ("withdrawn", [])


def test_a_request_that_a_death_called_off_comes_back_in_an_archives_copy(table, tale, offer):
    characters.mark_dead(by(table.gm), tale.ysolde.character)
    copy = copy_of(table.campaign)
    corrections.undo_event(by(copy.players.owner()), copy.events.get(action="character.die"))
    assert copy.proposals.get().status == "waiting"


@pytest.fixture
def sent_awards(table, tale):
    story = tale.open(table.mara, table.mara, [tale.ash.character], "Her own")
    tale.award(table.mara, story.chapters.get(), ending="story")
    return table.campaign.proposals.get()


def test_approved_awards_wait_again_once_all_are_undone(table, tale, sent_awards):
    first, second = chapters.approve_awards(by(table.gm), sent_awards).events
    table.undo(first)
    assert status(sent_awards) == "accepted"
    table.undo(second)
    chapters.approve_awards(by(table.gm), sent_awards)
    assert tale.fortune(table.jun) == 2


def test_undoing_a_newer_sheet_brings_back_the_one_that_it_replaced(table, tale, sent_awards):
    _, newer = tale.award(table.mara, sent_awards.chapter, 3).events
    table.undo(newer)
    assert list(table.campaign.proposals.waiting()) == [sent_awards]
