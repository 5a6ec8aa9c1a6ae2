import pytest

from campaigns.actions import awards, corrections, proposals, sheets
from campaigns.systems.stories.actions import chapters, stories
from campaigns.systems.stories.queries.stories import sheet_for
from rules.errors import BadInput, NotAllowed, OutOfRange
from tests.table import by


def fortunes(tale):
    return [tale.fortune(p) for p in (tale.table.mara, tale.table.jun, tale.priya, tale.tomas)]


def on_sheet(chapter):
    chapter.refresh_from_db()
    return [row.player.name for row in sheet_for(chapter).rows]


@pytest.fixture
def unappointed(table, tale):
    """Chapter 1 of a story that Mara opened for herself."""
    return tale.open(table.mara, table.mara, [tale.ash.character], "Her own").chapters.get()


def test_one_save_pays_the_cast_and_the_guide_but_no_spectator(table, tale):
    extras = {(table.mara, "adversity"): 1}
    tale.award(tale.priya, tale.chapter, 2, extras, ending="chapter")
    assert fortunes(tale) == [3, 2, 2, 0]
    assert tale.chapter.number == 2


def test_two_characters_and_the_guides_chair_earn_one_award(table, tale):
    extra = [table.character(table.mara, "A grog"), table.character(tale.priya, "A maga")]
    stories.join(by(tale.priya), tale.story, cast=extra)
    tale.award(tale.priya, tale.chapter, ending="story")
    assert fortunes(tale) == [2, 2, 2, 0]


def test_a_second_tab_cannot_pay_twice(tale):
    first, sheet = tale.chapter, sheet_for(tale.chapter)
    tale.award(tale.priya, first, ending="chapter")
    with pytest.raises(sheets.StaleSheet):
        chapters.post_awards(by(tale.priya), first, version=sheet.version, cells={})
    assert tale.award(tale.priya, first).events == []
    assert fortunes(tale) == [2, 2, 2, 0]


def test_amending_replaces_only_what_changed(table, tale):
    first = tale.chapter
    tale.award(tale.priya, first, ending="chapter")
    amended = tale.award(tale.priya, first, 2, {(table.jun, "story"): 1})
    assert [event.player_id for event in amended.events] == [table.jun.pk] * 2
    assert fortunes(tale) == [2, 1, 2, 0]


def test_an_open_chapter_is_not_paid(tale):
    with pytest.raises(BadInput, match="when a chapter closes"):
        tale.award(tale.priya, tale.chapter)


def test_above_3_warns_and_is_allowed(table, tale):
    extras = {(table.mara, "bonus"): 1}
    with pytest.raises(awards.Unusual, match="Mara would get 4"):
        tale.award(tale.priya, tale.chapter, 3, extras, ending="chapter")
    assert tale.chapter.number == 1
    tale.award(tale.priya, tale.chapter, 3, extras, ending="chapter", confirmed=["unusual"])
    assert fortunes(tale) == [4, 3, 3, 0]


def test_a_chapter_keeps_the_cast_and_guide_of_its_day(table, tale):
    first = tale.chapter
    stories.leave(by(tale.priya), tale.ash)
    tale.close()
    stories.join(by(tale.priya), tale.story, cast=[table.character(tale.tomas, "Wick")])
    stories.name_guide(by(table.gm), tale.story, guide=table.gm)
    assert on_sheet(first) == ["Jun", "Mara", "Priya"]
    assert on_sheet(tale.chapter) == ["Mara", "Rowan", "Tomas"]


def test_reopening_a_paid_chapter_takes_its_awards_back(table, tale):
    close, *_ = tale.award(tale.priya, tale.chapter, ending="chapter").events
    with pytest.raises(corrections.RestsOn):
        table.undo(close)
    table.undo(close, "rests_on")
    tale.award(tale.priya, tale.chapter, ending="chapter")
    assert fortunes(tale) == [2, 2, 2, 0]


def test_the_next_chapters_rest_on_a_close(table, tale):
    tale.hold(table.mara, 17)
    kept = tale.spend(tale.ysolde, "dramatic-bonus", 1)
    (close,) = tale.close().events
    tale.spend(tale.ysolde, "dramatic-bonus", 2)
    tale.close()
    tale.spend(tale.ysolde, "dramatic-bonus", 3)
    with pytest.raises(corrections.RestsOn, match=r"Later.*\+2.*chapter 2.*\+3"):
        table.undo(close)
    table.undo(close, "rests_on")
    assert (tale.chapter.number, tale.fortune(table.mara)) == (1, 16)
    assert table.campaign.events.standing().filter(action="spend").get() == kept


def test_a_new_chapter_rests_on_taking_a_story_up_again(table, tale):
    tale.close("story")
    (resumed,) = chapters.resume_story(by(table.gm), tale.story).events
    tale.wear_down(tale.ysolde, fatigue=1)
    with pytest.raises(corrections.RestsOn, match="Fatigue"):
        table.undo(resumed)


def test_offers_in_the_next_chapter_do_not_stop_a_close_being_undone(table, tale):
    tale.hold(table.jun, 17)
    (close,) = tale.close().events
    tale.accept(tale.offer(table.jun, 2))
    proposals.decline(by(table.mara), tale.offer(table.jun, 1))
    tale.offer(table.jun, 3)
    table.undo(close, "rests_on")
    assert tale.fortune(table.jun) == 17
    assert not table.campaign.proposals.waiting().exists()


def test_an_unappointed_guides_awards_wait_for_a_gm(table, tale, unappointed):
    tale.award(table.mara, unappointed, ending="story")
    asked = table.campaign.proposals.get()
    assert fortunes(tale) == [0, 0, 0, 0]
    with pytest.raises(NotAllowed):
        chapters.approve_awards(by(table.mara), asked)
    chapters.approve_awards(by(table.gm), asked)
    with pytest.raises(proposals.AlreadyResolved):
        chapters.approve_awards(by(table.gm), asked)
    assert fortunes(tale) == [2, 2, 0, 0]


def test_running_tonights_session_gives_no_power_to_mint(table, tale, unappointed):
    table.start(table.jun, gm=table.mara)
    tale.award(table.mara, unappointed, ending="story")
    with pytest.raises(NotAllowed):
        chapters.approve_awards(by(table.mara), table.campaign.proposals.get())
    with pytest.raises(NotAllowed):
        awards.give_award(by(table.mara), [table.mara], table.currency("fortune"), amount=3)


def test_an_unappointed_guide_can_neither_amend_nor_undo_approved_awards(table, tale, unappointed):
    close, _ = tale.award(table.mara, unappointed, ending="story").events
    paid = chapters.approve_awards(by(table.gm), table.campaign.proposals.get())
    tale.award(table.mara, unappointed, 3)
    for event in (paid.events[0], close):
        with pytest.raises(NotAllowed):
            corrections.undo_event(by(table.mara).confirming("rests_on"), event)
    assert fortunes(tale) == [2, 2, 0, 0]


def test_a_newer_sheet_replaces_the_one_that_waits(table, tale, unappointed):
    tale.award(table.mara, unappointed, 3, ending="story")
    tale.award(table.mara, unappointed, 1)
    chapters.approve_awards(by(table.gm), table.campaign.proposals.waiting().get())
    assert fortunes(tale) == [1, 1, 0, 0]


def test_awards_that_wait_go_with_the_close_of_their_chapter(table, tale, unappointed):
    close, _ = tale.award(table.mara, unappointed, ending="story").events
    table.undo(close, "rests_on")
    with pytest.raises(proposals.AlreadyResolved):
        chapters.approve_awards(by(table.gm), table.campaign.proposals.get())


def test_awards_are_stale_once_their_table_has_changed(table, tale, unappointed):
    tale.award(table.mara, unappointed, ending="story")
    table.currency("fortune").reasons.update(high=99)
    with pytest.raises(chapters.StaleAwards):
        chapters.approve_awards(by(table.gm), table.campaign.proposals.get())


def test_an_impossible_award_never_reaches_the_gm(table, tale, unappointed):
    with pytest.raises(OutOfRange):
        tale.award(table.mara, unappointed, -1, ending="story")
    assert not table.campaign.proposals.exists()


def test_a_guide_cannot_refund_their_own_old_spend(table, tale):
    stories.name_guide(by(table.gm), tale.story, guide=table.mara)
    tale.hold(table.mara, 17)
    spent = tale.spend(tale.ysolde, "dramatic-bonus", 5)
    tale.spend(tale.ysolde, "dramatic-bonus", 1)
    with pytest.raises(NotAllowed):
        corrections.undo_event(by(table.mara), spent)
