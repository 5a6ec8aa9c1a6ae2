"""A known ledger in random shapes and words gives the right balances or a question."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from campaigns.files.ledgers import Choices, read_ledger, read_sheet
from campaigns.files.tables import Row
from rules.errors import BadInput
from tests.files.ledger_shapes import Writer

SEEDS = range(1000)
CHOICES = Choices(currencies={"luck": "Luck"}, currency="luck", players=frozenset({"mara", "jun"}))


def read(written, **answers):
    """The balances, and whether the command would stop to ask."""
    table = [Row(number, tuple(cells)) for number, cells in enumerate(written.rows, start=1)]
    choices = replace(CHOICES, holder=written.holder, **answers)
    sheet = read_sheet(table, choices)
    ledger = read_ledger(sheet, choices)
    asks = any(doubt.stops_import for doubt in sheet.doubts + ledger.doubts)
    return {name: total for (name, _), total in ledger.balances.items()}, asks


def outcome(written):
    try:
        balances, asks = read(written)
    except BadInput:
        return "refused"
    if balances == written.balances:
        return "proposed rightly" if asks else "right"
    return "asked" if asks else "wrong"


@pytest.mark.exhaustive
def test_no_shape_or_language_gives_a_wrong_balance_without_a_question():
    outcomes = {seed: outcome(Writer(Random(seed)).write()) for seed in SEEDS}
    assert [seed for seed in SEEDS if outcomes[seed] == "wrong"] == []
    # Asking about everything would pass too, so most must also be read or proposed rightly.
    counts = Counter(outcomes.values())
    assert counts["right"] + counts["proposed rightly"] > 0.9 * len(SEEDS)


def test_known_headers_need_no_question():
    writers = [writer for seed in SEEDS if not (writer := Writer(Random(seed))).strangeness]
    assert {outcome(writer.write()) for writer in writers} == {"right"}


@pytest.mark.exhaustive
def test_true_answers_settle_every_question_and_give_the_right_balances():
    for seed in SEEDS[:300]:
        written = Writer(Random(seed)).write()
        rows = {written.totals_row: "totals"} if written.totals_row else {}
        answers = {"roles": dict(enumerate(written.roles)), "kinds": written.kinds, "rows": rows}
        assert read(written, **answers) == (written.balances, False), seed
