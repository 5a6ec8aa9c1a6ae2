"""The figures on an award sheet are those that posting it gives."""

from dataclasses import replace
from itertools import permutations

import pytest

from campaigns.actions import house_rules
from campaigns.systems.stories.actions import chapters
from rules.currency import EXPERIENCE
from tests.sheets import OpenSheet, add_luck
from tests.sql import statements_run
from tests.systems.fate_deck import cards
from tests.systems.stories.test_views import look
from tests.table import by


@pytest.mark.parametrize(
    ("order", "after"),
    [(order, 4 if order[-1] == "rash" else 5) for order in permutations(["bold", "brave", "rash"])],
)
@pytest.mark.exhaustive
@pytest.mark.sample(first=1)
def test_a_cap_and_a_penalty_show_what_is_posted_in_any_order(table, order, after):
    luck = add_luck(table)
    for position, slug in enumerate(order):
        luck.reasons.filter(slug=slug).update(position=position)
    table.give(table.mara, 1, "luck")
    sheet = OpenSheet(table, table.start())
    for slug in order:
        sheet[f"{slug.title()} for Mara"] = True
    assert sheet.figures(table.mara, "luck") == {
        "total": f"+{after - 1}",
        "held": "1",
        "after": str(after),
        "loss": "1 lost to the cap" if after == 4 else "",
    }
    assert sheet.post() is None
    assert table.balance(table.mara, "luck") == after


def test_amending_after_an_awards_amount_changed_shows_true_balances(table):
    session = table.start()
    table.post(session, {(table.mara, "ride"): 1})
    table.campaign.reasons.filter(slug="ride").update(low=2, high=2)
    sheet = OpenSheet(table, session)
    row = sheet.form.find(f".//tr[@id='row-{table.mara.pk}-player-points']")
    assert "+1010→10" in "".join(row.itertext())
    sheet["Ride for Mara"], sheet["Ride for Jun"] = False, True
    shown = [sheet.figures(each, "player-points")["after"] for each in (table.mara, table.jun)]
    assert sheet.post() is None
    assert shown == ["5", "7"] == [str(table.balance(each)) for each in (table.mara, table.jun)]


def test_the_button_counts_every_currency_and_the_unused_cards(table):
    add_luck(table)
    ysolde = table.character(table.mara)
    session = table.start()
    assert OpenSheet(table, session).preview()["sum"] == "10 points"
    cards.tap(table)
    sheet = OpenSheet(table, session)
    sheet["Check for Ysolde"], sheet["Bold for Jun"] = 3, True
    assert sheet.preview()["sum"] == "10 Player Points, 250 EXP and 2 Luck"
    assert sheet.figures(ysolde, EXPERIENCE)["after"] == "250"


def test_points_that_lapse_as_the_sheet_ends_the_session_are_shown_lost(table):
    luck = add_luck(table)
    house_rules.edit_line(by(table.gm), luck, rule=replace(luck.rule, lapses=True))
    table.give(table.mara, 1, "luck")
    sheet = OpenSheet(table, table.start())
    sheet["Bold for Mara"] = True
    shown = sheet.figures(table.mara, "luck")
    assert (shown["after"], shown["loss"]) == ("0", "3 lost as the session ends")


def test_a_preview_only_reads(table):
    table.character(table.mara)
    session = table.start()
    table.post(session)
    sheet = OpenSheet(table, session)
    sheet["On time for Mara"], sheet["Ride for Jun"], sheet["cards"] = False, True, 2
    with statements_run() as statements:
        assert sheet.figures(table.mara, "player-points")["after"] == "4"
    assert {sql.split()[0] for sql in statements} == {"SELECT"}
    assert not any("FOR UPDATE" in sql for sql in statements)


def test_a_value_that_cannot_be_posted_is_named_in_place_of_figures(table, tale):
    sheet = OpenSheet(table, tale.chapter, route="chapter-awards")
    sheet["Story for Mara"] = 21
    preview = sheet.preview()
    assert (preview["rows"], preview["sum"]) == ({}, "the awards")
    assert "must be from 1 to 20" in preview["problem"]


def test_without_javascript_a_button_adds_the_sheet_up_and_saves_nothing(table):
    sheet = OpenSheet(table, table.start())
    sheet["Ride for Mara"] = True
    sheet.read(sheet.client.post(sheet.url, sheet.fields | {"preview": 1}))
    assert "+100→10" in "".join(sheet.form.itertext())
    assert (sheet["Ride for Mara"], table.balance(table.mara)) == ("on", 0)


def test_only_those_who_may_post_a_sheet_may_preview_it(table):
    url = table.url("sheet", table.start())
    assert table.client(table.mara).post(url, {"preview": 1}).status_code == 403


def test_awards_that_wait_show_what_approving_them_would_pay_today(table, tale):
    chapter = tale.open(table.mara, table.mara, title="Her own").chapters.get()
    table.campaign.currencies.filter(slug="fortune").update(cap=5)
    tale.award(table.mara, chapter, each=3, ending="story")
    tale.hold(table.mara, 4)
    assert "Mara +1 Story Fortune" in look(table, table.gm, "inbox")
    chapters.approve_awards(by(table.gm), table.campaign.proposals.get())
    assert tale.fortune(table.mara) == 5


def test_awards_that_can_no_longer_be_approved_ask_for_a_review(table, tale):
    chapter = tale.open(table.mara, table.mara, title="Her own").chapters.get()
    tale.award(table.mara, chapter, each=3, ending="story")
    table.campaign.reasons.filter(slug="story").update(high=2)
    inbox = look(table, table.gm, "inbox")
    assert "needs a review" in inbox
    assert "Approve" not in inbox
