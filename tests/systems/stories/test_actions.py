import pytest

from campaigns.actions import corrections
from campaigns.ledger.errors import AlreadyDone, CannotUndo
from campaigns.ledger.recording import SwitchedOff
from campaigns.models.stories import Ending
from campaigns.systems.stories.actions import chapters, stories
from rules.errors import BadInput, NotAllowed
from tests.table import Table, by


def cast(story):
    return sorted(part.character.name for part in story.parts.in_cast())


def test_a_story_opens_on_chapter_1_with_its_cast_at_full_confidence(tale):
    assert (tale.chapter.number, cast(tale.story)) == (1, ["Ash", "Ysolde"])
    assert (tale.standing(tale.ysolde), tale.standing(tale.ash)) == ((5, 0), (3, 0))


def test_only_a_gms_choice_of_someone_else_is_an_appointment(table, tale):
    assert tale.story.guide_is_appointed
    assert not tale.open(table.mara, table.mara).guide_is_appointed
    assert not tale.open(table.mara, table.jun).guide_is_appointed
    assert not tale.open(table.gm, table.gm).guide_is_appointed


@pytest.mark.parametrize("link", ["javascript:alert(1)", "ftp://example.org/t", "the forum"])
def test_a_thread_must_be_a_web_address(table, link):
    with pytest.raises(BadInput, match="web address"):
        stories.open_story(by(table.mara), title="A tale", guide=table.mara, thread=link, cast=[])
    assert not table.campaign.stories.exists()


def test_another_campaigns_character_cannot_be_cast(table, tale):
    elsewhere = Table(name="Elsewhere")
    with pytest.raises(NotAllowed):
        stories.join(by(tale.priya), tale.story, cast=[elsewhere.character(elsewhere.mara)])


def test_no_story_opens_where_nothing_uses_stories(table, tale):
    table.use("player-points")
    with pytest.raises(SwitchedOff):
        tale.open(table.mara, table.mara)


def test_running_stories_have_a_limit(table, tale, monkeypatch):
    monkeypatch.setattr(stories, "MAX_RUNNING", 1)
    with pytest.raises(stories.TooManyStories):
        tale.open(table.mara, table.mara)


def test_one_player_cannot_take_all_the_room_for_stories(table, tale, monkeypatch):
    monkeypatch.setattr(stories, "MAX_RUNNING_EACH", 2)
    first, _ = tale.open(table.mara, table.mara), tale.open(table.mara, table.jun)
    with pytest.raises(stories.TooManyOwnStories, match="2 stories that you opened"):
        tale.open(table.mara, table.jun)
    for opener in (table.jun, table.jun, table.gm, table.gm):
        tale.open(opener, table.mara)

    chapters.close_chapter(by(table.mara), first.chapters.get(), ending=Ending.STORY)
    tale.open(table.mara, table.mara)
    with pytest.raises(stories.TooManyOwnStories):
        chapters.resume_story(by(table.mara), first)


def test_an_opening_that_is_undone_leaves_no_story_on_either_list(table, tale):
    table.undo(tale.chapter.events.get())
    assert not table.campaign.stories.running()
    assert not table.campaign.stories.ended()


def test_a_latecomer_joins_once_and_the_join_can_be_undone(table, tale):
    wick = table.character(tale.tomas, "Wick")
    (joined,) = stories.join(by(tale.priya), tale.story, cast=[wick]).events
    with pytest.raises(AlreadyDone):
        stories.join(by(tale.priya), tale.story, cast=[wick])
    assert cast(tale.story) == ["Ash", "Wick", "Ysolde"]
    table.undo(joined)
    assert cast(tale.story) == ["Ash", "Ysolde"]


def test_leaving_and_coming_back_refills_nothing(tale):
    tale.wear_down(tale.ysolde, spent=2, fatigue=1)
    stories.leave(by(tale.priya), tale.ysolde)
    with pytest.raises(stories.NotInStory):
        tale.wear_down(tale.ysolde, spent=1)
    stories.join(by(tale.priya), tale.story, cast=[tale.ysolde.character])
    assert tale.standing(tale.ysolde) == (3, 1)


def test_a_rename_can_be_undone(table, tale):
    (renamed,) = stories.edit_story(by(tale.priya), tale.story, title=" The  Abbey ").events
    assert table.campaign.stories.get().title == "The Abbey"
    table.undo(renamed)
    assert table.campaign.stories.get().title == "The Drowned Abbey"


def test_closing_a_chapter_starts_the_next_once(table, tale):
    first = tale.chapter
    tale.close()
    with pytest.raises(AlreadyDone):
        chapters.close_chapter(by(tale.priya), first, ending="chapter")
    assert (tale.chapter.number, tale.chapter.closed_at) == (2, None)


def test_a_close_can_be_undone_and_made_again(table, tale):
    table.undo(tale.close().events[0])
    assert (tale.chapter.number, tale.chapter.closed_at) == (1, None)
    tale.close()
    assert [chapter.number for chapter in tale.story.chapters.told()] == [1, 2]


def test_an_ended_story_refuses_play_until_it_is_taken_up_in_a_new_chapter(tale):
    tale.close("story")
    with pytest.raises(stories.StoryEnded):
        tale.wear_down(tale.ysolde, spent=1)
    chapters.resume_story(by(tale.priya), tale.story)
    tale.wear_down(tale.ysolde, spent=1)
    assert tale.chapter.number == 2


def test_an_appointment_is_neither_handed_on_nor_won_back(table, tale):
    (handed,) = stories.name_guide(by(tale.priya), tale.story, guide=table.mara).events
    with pytest.raises(CannotUndo):
        corrections.undo_event(by(tale.priya), handed)
    stories.name_guide(by(table.mara), tale.story, guide=tale.priya)
    assert not table.campaign.stories.get().guide_is_appointed
    with pytest.raises(AlreadyDone):
        stories.name_guide(by(tale.priya), tale.story, guide=tale.priya)
    stories.name_guide(by(table.gm), tale.story, guide=tale.priya)
    assert table.campaign.stories.get().guide_is_appointed
