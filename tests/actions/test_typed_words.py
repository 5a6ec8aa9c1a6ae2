"""A wish reads the same everywhere, until the host redacts it."""

import pytest

from campaigns.actions import proposals, redaction, spending
from campaigns.ledger.ask import Ask
from campaigns.models import Event, Proposal
from tests.api.conftest import Bot
from tests.files.archive.portrait import copy_of, exported
from tests.table import by

WISH = "Ruin for Zed"


@pytest.fixture
def wished(table):
    """One is declined, one is approved and undone, and one stands."""
    table.give(table.mara, 300)
    for answer in (proposals.decline, spending.approve):
        choices = {"name": f" {WISH} "}
        made = spending.spend(by(table.mara), table.mara, table.option("wish"), choices=choices)
        answered = answer(by(table.gm), Proposal.objects.get(pk=made.made))
    table.undo(answered.events[0])
    return spending.approve(by(table.gm), Proposal.objects.get(pk=made.made)).events[0]


def everything_read(table):
    gm, inbox = table.client(table.gm), table.client(table.mara).get(table.url("inbox"))
    export = gm.get(table.url("export-history", "csv"))
    pages = [gm.get(table.url("history")).text, inbox.text, Bot(table.gm).get("history").text]
    return [*pages, b"".join(export.streaming_content).decode()]


def test_it_reads_whole_but_no_event_stores_it(table, wished):
    assert (wished.label, wished.details["what"]) == (f"Bought: One wish ({WISH})", WISH)
    assert Event.objects.get(pk=wished.pk).label == wished.label
    assert not wished.has_note
    assert all(f"One wish ({WISH})" in text for text in everything_read(table))
    assert WISH not in str(list(Event.objects.values("label", "summary", "details")))


def test_redacting_erases_it_everywhere(table, wished):
    redaction.redact_note(Ask.by_host(table.campaign), wished)
    for text in everything_read(table):
        assert "One wish ([redacted])" in text
        assert WISH not in text
    assert WISH not in exported(table.campaign).decode()


def test_an_archive_carries_it_and_it_can_be_redacted_there(table, wished):
    copy = copy_of(table.campaign)
    event = copy.events.get(number=wished.number)
    assert event.label == wished.label
    redaction.redact_note(Ask.by_host(copy), event)
    assert WISH not in exported(copy).decode()
