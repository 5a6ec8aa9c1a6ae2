"""A real archive, with what its events and proposals hold edited by hand."""

import gzip
import json
from io import BytesIO
from uuid import uuid4

import pytest

from campaigns.actions import corrections
from campaigns.files import archive
from campaigns.ledger.changes import Change
from campaigns.ledger.errors import CannotUndo
from rules.errors import BadInput
from tests.files.archive.test_damage import packed
from tests.files.archive.test_version_1 import FROZEN
from tests.table import Table, by


@pytest.fixture
def lines(db):
    return [json.loads(line) for line in gzip.decompress(FROZEN.read_bytes()).splitlines()]


def details_of(lines, action):
    rows = (row for name, row in reversed(lines[1:]) if name == "event")
    return next(row["details"] for row in rows if row["action"] == action)


def refusal(lines):
    with pytest.raises(BadInput) as refused:
        archive.restore(BytesIO(packed(lines)))
    return str(refused.value)


@pytest.mark.parametrize(
    ("action", "key", "value", "why"),
    [
        ("award.line", "amount", "3", "event.details: 'amount' holds the wrong kind"),
        ("initiative.roll", "attacks", 10**9, "event.details: The number of attacks"),
        ("blow.critical", "percentile", 101, "event.details: A d100"),
        ("blow.damage", "faces", [], "event.details: 1d8 needs one number"),
        ("blow.damage", "dice", "1d20", "rolls other dice"),
        ("import", "seated", ["Mara"], "event.details: 'seated' holds the wrong kind"),
    ],
)
@pytest.mark.exhaustive
@pytest.mark.sample(first=2)
def test_a_detail_that_a_page_could_not_read_is_refused(lines, action, key, value, why):
    details_of(lines, action)[key] = value
    assert why in refusal(lines)


def test_a_missing_detail_is_named(lines):
    del details_of(lines, "award.line")["value"]
    assert "event.details: 'value' is missing" in refusal(lines)


@pytest.mark.parametrize(
    ("table", "column", "why"),
    [("draw", "colour", "draw.colour: a card"), ("proposal", "option_id", "needs its option_id")],
)
def test_a_row_that_lacks_what_its_kind_needs_is_refused(lines, table, column, why):
    del next(row for name, row in lines[1:] if name == table)[column]
    assert why in refusal(lines)


def test_an_undo_cannot_be_made_to_point_a_row_at_nothing(lines):
    changes = details_of(lines, "special.level")["changes"]
    next(each for each in changes if each["field"] == "last_step_id")["before"] = str(uuid4())
    assert "no event in the archive has that id" in refusal(lines)


@pytest.mark.parametrize(
    "edit",
    [
        {"before": {"hoarding_minutes": []}},
        {"field": "time_zone", "before": "Mordor", "after": "UTC"},
        {"id": str(uuid4()), "field": "archived_at", "before": None, "after": None},
    ],
)
def test_an_undo_that_would_break_the_campaign_is_refused(lines, edit):
    details_of(lines, "settings.rulings")["changes"][0] |= edit
    copy = archive.restore(BytesIO(packed(lines)))
    owner = copy.players.get(role="owner")
    with pytest.raises(CannotUndo):
        corrections.undo_event(by(owner), copy.events.get(action="settings.rulings"))


def test_an_undo_writes_only_to_its_own_campaign(table):
    other = Table()
    for row, name in ((other.mara, "Mara"), (other.campaign, other.campaign.name)):
        change = Change(row._meta.label, str(row.pk), "name", "Taken", name)
        assert not change.take_back(table.campaign.pk)
        assert change.take_back(other.campaign.pk)


def offer_in(lines):
    return next(row for name, row in lines[1:] if name == "proposal" and row["kind"] == "offer")


def test_an_offer_to_a_character_outside_its_story_is_refused(lines):
    parts = [row for name, row in lines[1:] if name == "part"]
    offer = offer_in(lines)
    story = next(each["story_id"] for each in parts if each["id"] == offer["choices"]["for"])
    cast = {each["character_id"] for each in parts if each["story_id"] == story}
    offer["character_id"] = ({each["character_id"] for each in parts} - cast).pop()
    assert "a character who was never in its story" in refusal(lines)


def test_an_offer_without_its_giver_is_refused(lines):
    pledges = [row for name, row in lines[1:] if name == "pledge"]
    joint, offered = pledges
    assert offered["proposal_id"] == offer_in(lines)["id"]
    offered["proposal_id"] = joint["proposal_id"]
    assert "needs exactly one pledge" in refusal(lines)
