"""Events that the release stored are undone with all that they lead to today."""

import pytest
from django.db import transaction

from campaigns.ledger import audit
from campaigns.ledger.events import IMPORT, PROPOSAL_MAKE
from tests.random_play.undoing import button_is_shown, undo_together


@pytest.mark.exhaustive
def test_the_first_undo_shown_for_each_kind_of_edit_gives_what_it_showed(from_archive):
    owner, tried = from_archive.players.owner(), set()
    edits = from_archive.events.standing().filter(is_final=False, details__has_key="changes")
    for event in edits.exclude(action=IMPORT).order_by("number"):
        if event.action not in tried and button_is_shown(owner, event):
            tried.add(event.action)
            with transaction.atomic():
                undo_together(owner, event)
                transaction.set_rollback(True)
    assert tried >= {"character.create", "trait.add", "story.open", "rules.add", "deck.put-away"}


@pytest.mark.exhaustive
def test_a_request_waits_again_when_its_answer_is_undone(from_archive):
    owner = from_archive.players.owner()
    reopened = set()
    for request in from_archive.proposals.filter(status="accepted"):
        answer = (
            from_archive.events.standing()
            .filter(at=request.resolved_at)
            .exclude(action=PROPOSAL_MAKE)
        )
        with transaction.atomic():
            for event in answer.filter(currency__isnull=False):
                undo_together(owner, event)
            request.refresh_from_db()
            assert request.status == "waiting"
            assert audit.mismatches(from_archive) == []
            reopened.add(request.kind)
            transaction.set_rollback(True)
    assert reopened == {"purchase", "offer", "joint", "awards"}
