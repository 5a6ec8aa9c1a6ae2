from functools import partial

from campaigns.ledger.edits import ChangedMeanwhile
from campaigns.systems.stories.actions import stories
from tests.racing import race, winners
from tests.table import by


def edit(tale, **typed):
    shown = {"title": tale.story.title, "thread": ""}
    return partial(stories.edit_story, by(tale.priya).showing(shown), tale.story, **shown | typed)


def test_racing_edits_of_different_fields_both_stand(committed_db, tale):
    race(edit(tale, title="Salt"), edit(tale, thread="https://example.org/1"))
    tale.story.refresh_from_db()
    assert (tale.story.title, tale.story.thread) == ("Salt", "https://example.org/1")


def test_of_racing_edits_of_one_field_one_is_saved_and_the_other_asked(committed_db, tale):
    results = race(edit(tale, title="Salt"), edit(tale, title="Ash"))
    (question,) = (each for each in results if isinstance(each, ChangedMeanwhile))
    tale.story.refresh_from_db()
    assert (len(winners(results)), question.clashes[0].theirs) == (1, tale.story.title)
