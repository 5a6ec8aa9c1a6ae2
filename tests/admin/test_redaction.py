from datetime import time, timedelta

import pytest
from django.utils import timezone

from campaigns.actions import schedule, sessions
from campaigns.actions.redaction import REDACTED, redact_notes_on
from campaigns.admin import site
from campaigns.admin.base import page_of
from campaigns.ledger import changes
from campaigns.ledger.ask import Ask
from campaigns.models import Event, Rewrite
from campaigns.systems.special import actions as special
from rules.errors import NotAllowed
from tests.files.archive.portrait import copy_of, exported
from tests.systems.fate_deck import cards
from tests.table import by


def write(table, night, notes):
    unchanged = {"day": night.date, "number": night.number, "gm": night.gm}
    return sessions.edit_session(by(table.gm), night, notes=notes, **unchanged).events[0]


def notes_of(campaign):
    return campaign.sessions.get().notes


def test_an_edit_to_notes_is_undone_here_and_in_a_copy(table):
    night = table.start()
    write(table, night, "First")
    edit = write(table, night, "Second")
    copy = copy_of(table.campaign)
    table.undo(edit)
    assert (notes_of(table.campaign), notes_of(copy)) == ("First", "Second")

    table.gm = copy.players.get(role="owner")
    table.undo(copy.events.get(number=edit.number))
    assert notes_of(copy) == "First"


def test_the_host_erases_every_version_of_a_sessions_notes_and_a_cards(table, host):
    night, making = table.start(), cards.with_ten_cards(table)
    card = making.cards.get(position=1)
    for words in ("Rude", "Ruder"):
        write(table, night, words)
        special.annotate_card(by(table.mara), card, note=words)
    with pytest.raises(NotAllowed):
        redact_notes_on(by(table.gm), night)

    for row in (night, card):
        assert host.post(page_of(type(row), "redact", row.pk)).status_code == 302
    assert notes_of(table.campaign) == REDACTED
    assert b"Rude" not in exported(table.campaign)
    assert "Rude" not in str([*Event.objects.values(), *Rewrite.objects.values()])
    table.undo(making.purchase, "rests_on")
    assert table.balance(table.mara) == 50


def test_an_earlier_place_of_the_game_leads_to_its_redaction(table, host):
    day = timezone.localdate() + timedelta(weeks=1)
    for place in ("Mara's, 12 Salt Lane", "The shop"):
        schedule.set_next_game(by(table.gm), day=day, at=time(19), place=place)
    earlier = Rewrite.objects.get(before="Mara's, 12 Salt Lane")
    (url,) = site.get_model_admin(Rewrite).tools(earlier).values()
    assert host.post(url).status_code == 302
    assert not Rewrite.objects.exists()


def test_words_kept_inside_an_event_stay_out_of_undo_and_archives_once_redacted(table, monkeypatch):
    night = table.start()
    with monkeypatch.context() as before_rewrites:
        before_rewrites.setattr(changes, "FREE_TEXT", {})
        write(table, night, "Rude")
        mistake = write(table, night, "Oops")
    table.undo(mistake)
    assert notes_of(table.campaign) == "Rude"

    with monkeypatch.context() as before_rewrites:
        before_rewrites.setattr(changes, "FREE_TEXT", {})
        cleared = write(table, night, "")
    redact_notes_on(Ask.by_host(table.campaign), night)
    table.undo(cleared)
    assert notes_of(table.campaign) == ""
    assert b"Rude" not in exported(table.campaign)
