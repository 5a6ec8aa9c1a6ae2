from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.files.ledgers import MAX_ROWS, Choices, read_ledger, read_sheet
from campaigns.files.tables import read_rows
from campaigns.files.writing import to_csv, to_xlsx
from campaigns.systems.fate_deck.files import read_deck
from rules.errors import BadInput
from tests.files.workbooks import workbook

CHOICES = Choices(currencies={"luck": "Luck"}, holder="Ana")
SLIP = "Gained,Spent,Balance\n5,,5\n,2,4"
CELLS = ["Date", "Name", "Points", "Balance", "Total", "Luck", "Ana", "5", "-2", "3/4/26", '"', ""]


def read(source, **answers):
    choices = replace(CHOICES, **answers)
    return read_ledger(read_sheet(read_rows(source, max_rows=MAX_ROWS), choices), choices)


@pytest.mark.parametrize(
    ("source", "answers", "amounts"),
    [
        ("Date;Player;Points\n17/10/26;Ana;−2\n3/10/26;Ana;1,000".encode("utf-16"), {}, [1000, -2]),
        ("Session,Ana,Bo\n1,5,\n2,1,3\nTotal,6,3", {}, [5, 1, 3]),
        ("holder,currency,balance,score\nAna,luck,17,5", {}, [17]),
        (
            "Date,Holder,Currency,Amount,Balance,What,Note,Session,By\n"
            "2026-10-09,Ana,Luck,5,5,Award,,2,Bo\n2026-10-02,Ana,Luck,-1,4,Spend,Total,1,Bo",
            {},
            [5, -1],
        ),
        (
            workbook(Log=[["Date", "Points"], [date(2026, 4, 3), 5.0], ["4 Apr 2026", -2]]),
            {},
            [5, -2],
        ),
        ("Wer,Plus,Ab\nAna,5,2", {"roles": {"wer": "holder", 2: "spent"}}, [5, -2]),
        (
            "Name,Points,Glück\nAna,1,5",
            {"roles": {1: "ignore"}, "column_currencies": {2: "luck"}},
            [5],
        ),
        (SLIP, {"trust": "rows"}, [5, -2]),
        (SLIP, {"trust": "stated"}, [5, -2, 1]),
    ],
    ids=lambda value: "workbook" if isinstance(value, bytes) and value.startswith(b"PK") else None,
)
def test_each_shape_gives_its_lines_in_order(source, answers, amounts):
    assert [line.amount for line in read(source, **answers).lines] == amounts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SLIP, r"Row 3.*\+1"),
        ("Name,Points\nAna,2.5", "Row 2.*whole"),
        ("Date,Points\n3/4/26,1", "3 April 2026 or 4 March"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_a_long_note_is_cut_and_counted():
    ledger = read("Points,Note\n1," + "a" * 501)
    assert (ledger.lines[0].note, ledger.notes_cut) == ("a" * 499 + "…", 1)


def test_the_digest_follows_content_not_encoding():
    text = "Name,Luck\nZoë,5"
    assert read(text).digest == read(text.encode("cp1252")).digest != read(text + "0").digest


@pytest.mark.parametrize("write", [to_csv, partial(to_xlsx, title="History")])
def test_written_text_reads_back_unchanged(write):
    row = ("=Zoë", "'=1", "Zoë, Jr.", "Faerûn 龍 🎲", " a\x00\x07\r\nb", "_x000D_")
    assert read_rows(write(list("abcdef"), [row]), max_rows=1)[1].cells == row


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.binary() | st.lists(st.lists(st.sampled_from(CELLS)).map(",".join)).map("\n".join))
def test_readers_only_succeed_or_refuse(source):
    with suppress(BadInput):
        assert all(line.amount for line in read(source, trust="stated").lines)
    with suppress(BadInput):
        assert all(card.copies > 0 for card in read_deck(source).cards)
