"""Correcting an event's note."""

import pytest

from campaigns.actions import awards, campaigns, characters, corrections, redaction
from campaigns.actions.notes import correct_note
from campaigns.ledger.ask import Ask
from campaigns.ledger.edits import ChangedMeanwhile
from campaigns.ledger.recording import Archived
from campaigns.models import Note
from campaigns.queries import history, notes
from rules.errors import BadInput, NotAllowed
from tests.api.conftest import Bot
from tests.files.archive.portrait import copy_of
from tests.table import Table, by


def awarded(table, *players, note="Drew teh map"):
    return awards.give_award(
        by(table.gm), list(players), table.currency(), amount=1, note=note
    ).events


def death(table):
    return characters.mark_dead(by(table.mara), table.character(table.mara), note="Fell").events[0]


def redact(table, event):
    redaction.redact_note(Ask(campaign=table.campaign, outsider="The host"), event)


def test_a_correction_is_recorded_and_can_be_undone(table):
    (event,) = awarded(table, table.mara)
    (change,) = correct_note(by(table.gm), event, note="Drew the map").events
    assert change.label == f"Corrected the note on “{event.label}”"
    assert (notes.text_of(event), notes.other_versions(event)) == ("Drew the map", ["Drew teh map"])
    assert "map" not in str(table.campaign.events.values().get(pk=change.pk))
    table.undo(change)
    assert notes.text_of(event) == "Drew teh map"


def test_a_correction_survives_an_archive_and_can_be_undone_in_the_copy(table):
    correct_note(by(table.mara), death(table), note="Jumped")
    copy = copy_of(table.campaign)
    corrections.undo_event(by(copy.players.owner()), copy.events.get(action="note.correct"))
    assert notes.text_of(copy.events.get(action="character.die")) == "Fell"


def test_only_its_author_or_a_gm_corrects_a_note(table):
    own, (gms,) = death(table), awarded(table, table.mara)
    correct_note(by(table.mara), own, note="Jumped")
    correct_note(by(table.gm), own, note="Was pushed")
    for player, event in [(table.jun, own), (table.mara, gms)]:
        with pytest.raises(NotAllowed, match="author or a GM"):
            correct_note(by(player), event, note="Mine now")
    assert notes.text_of(own) == "Was pushed"


def test_the_page_offers_it_to_those_who_may_and_hides_it_from_outsiders(table):
    url = table.url("correct-note", event := death(table))
    assert url in table.client(table.mara).get(table.url("history")).text
    assert url not in table.client(table.jun).get(table.url("history")).text
    outsider = Table(name="Elsewhere")
    assert outsider.client(outsider.gm).post(url, {"note": "Hello"}).status_code == 404
    table.client(table.mara).post(url, {"note": "Jumped"})
    assert notes.text_of(event) == "Jumped"
    assert "It has also said: “Fell”" in table.client(table.gm).get(url).text


def test_a_private_events_correction_is_as_private(table):
    (event,) = awarded(table, table.mara)
    (change,) = correct_note(by(table.gm), event, note="Drew the map").events
    assert history.sees(table.mara, change)
    assert not history.sees(table.jun, change)
    assert table.client(table.jun).get(table.url("correct-note", event)).status_code == 404


def test_a_note_is_corrected_through_the_api(table):
    path = f"events/{(event := death(table)).pk}/note"
    assert Bot(table.jun).post(path, note="No").status_code == 403
    Bot(table.mara).do(path, note="Jumped")
    assert notes.text_of(event) == "Jumped"


def test_what_is_unchanged_too_long_overtaken_or_archived_writes_nothing(table):
    event = death(table)
    assert correct_note(by(table.mara), event, note=" Fell ").events == []
    with pytest.raises(BadInput, match="limit is 500"):
        correct_note(by(table.mara), event, note="a" * 501)
    with pytest.raises(ChangedMeanwhile):
        correct_note(by(table.mara).showing({"note": "Tripped"}), event, note="Jumped")
    campaigns.archive(by(table.gm))
    with pytest.raises(Archived):
        correct_note(by(table.mara), event, note="Jumped")
    assert notes.text_of(event) == "Fell"


@pytest.mark.parametrize("now", ["Lives at No. 5", ""])
def test_redaction_erases_every_version_and_no_undo_brings_one_back(table, now):
    first, second, third = awarded(table, table.mara, table.jun, table.gm, note="Lives at No. 4")
    correct_note(by(table.gm), second, note="Lives at No. 6")
    (change,) = correct_note(by(table.gm), first, note=now).events
    redact(table, first)
    table.undo(change)
    assert [notes.text_of(each) for each in (first, second, third)] == [redaction.REDACTED] * 3
    assert not table.campaign.rewrites.exists()


def test_a_wish_that_a_correction_repeats_is_redacted_there_too(table):
    table.give(table.mara, 100)
    wish = table.spend(table.mara, "wish", choices={"name": "A castle"})
    correct_note(by(table.mara), wish, note="By the sea")
    redact(table, wish)
    assert "castle" not in str([*table.campaign.events.values(), *Note.objects.values()])
