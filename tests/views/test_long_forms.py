"""A form too long for one page is drawn in portions, and saved whole."""

import pytest
from django import forms

from campaigns.actions import awards
from campaigns.forms import portions, quick_widgets
from tests.markup import parse
from tests.sheets import OpenSheet, add_luck
from tests.table import by


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(portions, "MOST_FIELDS", 1)


@pytest.fixture
def luck(table):
    return add_luck(table)


@pytest.fixture
def sheet(table, luck):
    return OpenSheet(table, table.start())


def turn(sheet, currency):
    sheet.read(sheet.client.post(sheet.url, sheet.fields | {"turn_to": currency.pk}))


def test_a_long_sheet_draws_one_portion(table, luck, sheet):
    assert "Bold for Mara" not in sheet.names
    turn(sheet, luck)
    assert "Bold for Mara" in sheet.names
    assert "Ride for Mara" not in sheet.names
    assert table.balance(table.mara) == 0


def test_a_portion_that_was_not_touched_pays_what_it_opened_with(table, luck, sheet):
    turn(sheet, luck)
    sheet["Bold for Mara"] = True
    assert sheet.post() is None
    assert (table.balance(table.mara), table.balance(table.mara, "luck")) == (5, 2)


def test_what_was_ticked_and_cleared_is_kept_through_every_turn(table, luck, sheet):
    sheet["On time for Jun"] = False
    turn(sheet, luck)
    sheet["Brave for Jun"] = True
    assert sheet.figures(table.jun, "luck")["total"] == "+3"
    turn(sheet, table.currency())
    assert (sheet["On time for Jun"], sheet["On time for Mara"]) == ("", "on")
    turn(sheet, luck)
    assert sheet["Brave for Jun"] == "on"
    assert sheet.post() is None
    assert (table.balance(table.jun), table.balance(table.jun, "luck")) == (4, 3)
    assert table.balance(table.mara) == 5


def test_amending_one_portion_leaves_the_others_as_posted(table, luck, sheet):
    turn(sheet, luck)
    sheet["Bold for Mara"] = True
    assert sheet.post() is None
    again = OpenSheet(table, table.campaign.sessions.get())
    again["On time for Mara"] = False
    assert again.post() is None
    assert (table.balance(table.mara), table.balance(table.mara, "luck")) == (4, 2)


def test_a_change_behind_another_portion_is_still_asked_about(table, luck, sheet):
    turn(sheet, luck)
    sheet["Bold for Mara"] = True
    turn(sheet, table.currency())
    awards.give_award(by(table.gm), [table.mara], luck, amount=4)
    assert "Mara had 0 Luck, and now has 4." in sheet.post_and_agree()


def test_checks_typed_on_two_pages_are_saved_together(table):
    ysolde, brand = table.character(table.mara), table.character(table.jun, "Brand")
    climb, swim = (
        each.traits.create(campaign=table.campaign, kind="skill", name=name)
        for each, name in [(brand, "Climb"), (ysolde, "Swim")]
    )
    client, url = table.client(table.gm), table.url("party-checks")

    def fields(response):
        inputs = parse(response.text).find(".//form[@id='action-form']").iter("input")
        return {each.get("name"): each.get("value", "") for each in inputs}

    first = fields(client.get(url))
    assert f"checks-{swim.pk}" not in first
    second = fields(client.post(url, first | {f"checks-{climb.pk}": 3, "turn_to": ysolde.pk}))
    assert (second[f"checks-{swim.pk}"], table.count(climb, "checks")) == ("", 0)
    assert client.post(url, second | {f"checks-{swim.pk}": 2}).status_code == 302
    assert (table.count(climb, "checks"), table.count(swim, "checks")) == (3, 2)


@pytest.mark.parametrize("value", [None, "", 0, 2, True, '"><b>'])
@pytest.mark.parametrize("kind", ["NumberInput", "CheckboxInput", "Select"])
def test_a_quick_widget_draws_what_djangos_own_does(kind, value):
    def drawn(module):
        widget = getattr(module, kind)({"aria-label": 'A "<b>" & co', "data-sized": True})
        widget.choices = [("", "+"), (2, "<2>")]
        page = parse(widget.render("a:b", value, {"id": "c", "disabled": False}))
        return [(each.tag, each.attrib, (each.text or "").strip()) for each in page.iter()]

    assert drawn(quick_widgets) == drawn(forms)
