"""Pages ask before paying a once-a-night award again. A program is not asked."""

import pytest

from campaigns.actions import awards
from tests.sheets import OpenSheet
from tests.table import by


def give(table, holder, slug="ride", **more):
    """Returns the page's question, or None if it gave the award."""
    reason = table.reason(slug)
    fields = {"holders": [holder.pk], "reason": reason.pk, **more}
    response = table.client(table.gm).post(table.url("give-award", reason.currency), fields)
    return None if response.status_code == 302 else response.context["refusal"]


@pytest.mark.parametrize("is_on", [True, False])
def test_giving_it_again_asks_and_then_pays(table, is_on):
    if is_on:
        table.start()
    assert (give(table, table.mara), give(table, table.jun)) == (None, None)
    question = give(table, table.mara)
    assert str(question) == "“Gave a ride” was given already to Mara for this night."
    assert give(table, table.mara, confirm=list(question.answers)) is None
    assert table.balance(table.mara) == 10


def test_the_sheet_marks_it_and_asks(table):
    session = table.start()
    give(table, table.mara)
    sheet = OpenSheet(table, session)
    assert sheet.response.text.count("Given already: Ride") == 1
    sheet["Ride for Mara"], sheet["Ride for Jun"] = True, True
    assert sheet.post_and_agree() == "“Gave a ride” was given already to Mara for this night."
    assert table.balance(table.mara) == 15
    assert OpenSheet(table, session).post() is None


def test_giving_what_tonights_sheet_has_paid_asks(table):
    table.post(table.start(), {(table.mara, "ride"): 1})
    assert "given already" in str(give(table, table.mara))


def test_another_session_an_undone_award_and_a_repeatable_mark_ask_nothing(table):
    ysolde = table.character(table.mara)
    table.post(table.start(), {(table.mara, "ride"): 1})
    session = table.start()
    assert give(table, table.mara) is None
    table.undo(session.events.get(action="award"))
    assert give(table, table.mara) is None
    assert [give(table, ysolde, "check") for _ in range(2)] == [None, None]


def test_a_program_gives_it_again_unasked(table):
    session = table.start()
    for _ in range(2):
        awards.give_award(by(table.gm), [table.mara], table.currency(), reason=table.reason("ride"))
    table.post(session, {(table.mara, "ride"): 1})
    assert table.balance(table.mara) == 20
