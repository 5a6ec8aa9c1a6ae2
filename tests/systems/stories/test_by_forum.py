"""A saga played by forum: no game nights, and people who look in at different times."""

import re

import pytest

from campaigns.actions import corrections
from campaigns.actions.display import share_display
from campaigns.systems.stories.actions import stories
from tests.systems.stories.test_views import look, read, send
from tests.table import by

IN_A_DIALOG = {"HX-Request": "true"}


@pytest.fixture
def saga(table, tale):
    table.use("fortune", "confidence")
    return tale


def test_home_leads_with_stories_only_where_there_are_no_sessions(table, tale):
    def leads():
        page = table.client(table.mara).get(table.url("home")).text
        assert page.count('id="stories"') == 1
        return page.index('id="stories"') < page.index('id="purses"')

    assert not leads()
    table.use("fortune", "confidence")
    assert leads()


def test_a_notes_readers_leave_out_the_tv_and_tonights_gm_until_there_is_one(table, saga):
    spend = "spend", table.option("dramatic-bonus"), table.mara
    assert "Everyone in the campaign can read it. " in look(table, table.gm, *spend)
    award = look(table, table.gm, "give-award", table.currency("fortune"))
    assert "Only whoever gets the award and the GMs can read it." in award
    assert "TV" not in read(send(table, table.gm, *spend, points="many"))
    share_display(by(table.gm))
    assert "the TV may show it" in look(table, table.gm, *spend)


def test_whoever_has_no_character_in_a_story_can_only_offer_there(table, saga):
    saga.hold(table.jun, 17)
    other = saga.open(table.gm, saga.priya, [saga.ysolde.character], "The Fair")
    watching = look(table, table.jun, "story", other)
    assert "Offer Fortune" in watching
    assert not re.findall("Dramatic Bonus|Ask for help", watching)
    assert "Dramatic Bonus" in look(table, table.jun, "story", saga.story)
    assert "Score 0" not in look(table, saga.tomas, "story", other)


def test_a_storys_page_leaves_out_an_offer_that_belongs_in_another_thread(table, saga):
    saga.hold(saga.tomas, 6)
    saga.offer(saga.tomas, 3)
    other = saga.open(table.gm, saga.priya, [saga.ysolde.character], "The Fair")
    assert "Tomas offers" not in look(table, saga.tomas, "story", other)
    assert look(table, saga.tomas, "story", saga.story).count("Toward: Dramatic Bonus") == 1


def test_a_rest_is_offered_only_when_it_would_restore_something(table, saga):
    assert "Rest the party" not in look(table, saga.priya, "story", saga.story)
    saga.wear_down(saga.ash, fatigue=1)
    assert "Rest the party" in look(table, saga.priya, "story", saga.story)


def test_an_offer_and_a_call_for_help_have_a_line_that_brings_the_others_in(table, saga, settings):
    settings.PUBLIC_URL = "https://saga.example.org"
    home = settings.PUBLIC_URL + table.url("home")
    saga.hold(saga.tomas, 6)
    saga.offer(saga.tomas, 3)
    saga.ask()
    offering = f"Tomas offers 3 Fortune to Ysolde in The Drowned Abbey. Mara can answer at {home}"
    asking = f"for Ysolde in The Drowned Abbey. It costs 10 Fortune. Pledge at {home}"
    for player, own, others in [(saga.tomas, offering, asking), (table.mara, asking, offering)]:
        shown = look(table, player, "home")
        assert own in shown
        assert others not in shown


def test_a_pledge_that_its_payer_can_no_longer_meet_says_so(table, saga):
    saga.hold(table.jun, 15)
    saga.pledge(table.jun, saga.ask(), 5)
    assert "can now pay" not in look(table, table.jun, "home")
    saga.spend(saga.ash, "dramatic-bonus")
    warning = "Jun pledged 5, but can now pay only 4."
    assert warning in look(table, table.jun, "home")
    assert warning in look(table, table.mara, "story", saga.story)


def test_an_asker_can_release_only_other_peoples_pledges(table, saga):
    saga.hold(table.mara, 15)
    saga.hold(table.jun, 15)
    call = saga.ask(own=5)
    assert "Release someone" not in look(table, table.mara, "home")
    saga.pledge(table.jun, call, 2)
    assert re.findall(r"(\w+) is released", look(table, table.mara, "home")) == ["Jun"]


def test_someone_with_no_points_is_told_so_instead_of_being_asked_how_many(table, saga):
    shown = look(table, saga.tomas, "pledge", saga.ask(), saga.tomas)
    assert "Tomas has no Fortune to pledge." in shown
    assert "Your pledge" not in shown


@pytest.fixture
def waiting(table, saga):
    """Awards from a guide whom no GM appointed, one of them above an epic's."""
    chapter = saga.open(table.mara, table.mara, title="Her own").chapters.get()
    saga.award(table.mara, chapter, each=4, ending="story", confirmed=["unusual"])
    return table.campaign.proposals.get()


def test_awards_that_a_gm_reviews_and_leaves_as_they_are_count_as_approved(table, saga, waiting):
    paid = saga.award(table.gm, waiting.chapter, each=4)
    waiting.refresh_from_db()
    assert (waiting.status, saga.fortune(table.mara)) == ("accepted", 4)
    corrections.undo_batch(by(table.gm), paid.batch)
    waiting.refresh_from_db()
    assert (waiting.status, saga.fortune(table.mara)) == ("waiting", 0)


def test_a_guide_who_posts_the_same_awards_again_asks_only_once(table, saga, waiting):
    assert saga.award(table.mara, waiting.chapter, each=4).events == []
    assert table.campaign.proposals.get().is_waiting


def test_a_sheets_line_in_history_adds_up(table, saga):
    extras = {(table.mara, "bonus"): 1}
    saga.award(saga.priya, saga.chapter, each=2, extras=extras, ending="story")
    assert "2 routine, A bonus 1 +3" in look(table, table.mara, "history")


def test_a_storys_end_that_cancels_an_offer_is_undone_from_its_toast(table, saga):
    saga.hold(saga.tomas, 6)
    offer, client = saga.offer(saga.tomas, 3), table.client(saga.priya)
    url = table.url("close-chapter", saga.chapter)
    toast = client.post(url, {"ending": "story"}, headers=IN_A_DIALOG).text
    client.post(re.search(r'hx-post="([^"]+)"', toast)[1])
    offer.refresh_from_db()
    assert offer.is_waiting
    assert stories.current_chapter(table.campaign.stories.get()).number == 1


def test_an_undo_that_takes_the_awards_along_is_named_for_what_was_tapped(table, saga):
    saga.hold(saga.tomas, 6)
    saga.offer(saga.tomas, 3)
    ended = saga.award(saga.priya, saga.chapter, ending="story").events[0]
    answers = corrections.preview(by(table.gm), [ended]).refusal.answers
    toast = table.client(table.gm).post(
        table.url("undo", ended), {"confirm": list(answers)}, headers=IN_A_DIALOG
    )
    assert "Undone: Ended The Drowned Abbey and " in read(toast)
