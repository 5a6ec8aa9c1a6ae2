"""What a table with a pack, or points of its own, is shown in play."""

import pytest
from django.urls import reverse

from campaigns.actions import corrections, display, house_rules, moment_rules
from campaigns.queries import rulebook
from campaigns.queries.display import screen
from campaigns.queries.viewer import Viewer
from rules import currency_limits, packs
from rules.currency import CurrencyRule, OptionRule, ReasonRule
from rules.moments import MomentRule, Step
from tests.economies.tables import luck, mark, playing
from tests.starters import waiting_claim
from tests.table import Table, by

pytestmark = pytest.mark.django_db


def page(table, player, route, *args):
    return table.client(player).get(table.url(route, *args)).text


@pytest.mark.parametrize(
    ("pack", "needs_the_sheet"),
    [("destiny", False), ("momentum", False), ("hope-and-fear", False), ("fifth-edition", True)],
)
def test_a_night_ends_with_the_sheet_only_if_awards_are_left_for_it(pack, needs_the_sheet):
    assert Viewer(Table(packs.rules_with([pack])).gm).ends_with_sheet is needs_the_sheet


def test_a_vote_needs_the_sheet():
    star = ReasonRule(slug="star", name="Star", low=1, high=1, started_by="vote")
    assert Viewer(playing(luck(reasons=(star,))).gm).ends_with_sheet


def test_a_night_without_the_sheet_ends_at_its_recap():
    table = playing(luck())
    session = table.start()
    board = page(table, table.gm, "table")
    assert "End session" in board
    assert "Award sheet" not in board
    assert "Award and end session" in board
    ended = table.client(table.gm).post(table.url("close-session", session))
    assert ended.url == table.url("session", session)


def test_an_empty_pool_tells_the_gm_which_moment_fills_it():
    table = Table(packs.rules_with(["momentum"]))
    table.start()
    assert page(table, table.gm, "table").count("fills it") == 1
    assert "“New adventure” fills it" in page(table, table.gm, "table")
    assert "fills it" not in page(table, table.mara, "table")
    mark(table, "adventure")
    assert "fills it" not in page(table, table.gm, "table")


@pytest.mark.parametrize(
    ("does", "cap", "summary"),
    [
        ("raise", None, "+2 Luck for 4 players"),
        ("raise", 2, "+2 Luck, up to the cap, for 4 players"),
        ("set", None, "Luck now 2 for 4 players"),
    ],
)
def test_a_moment_that_treats_everyone_alike_says_how(does, cap, summary):
    table = playing(luck(Step(at="scene", does=does, amount=2), cap=cap))
    table.start(table.mara, table.jun, *table.seat("Ada", "Bo"))
    table.give(table.mara, 1, "luck")
    assert mark(table).summary == summary


def test_the_page_of_claims_shows_the_one_that_waits(table):
    waiting_claim(table)
    assert "Waiting for the GM: Daring" in page(table, table.mara, "claimable", table.mara)


def test_the_tv_shows_a_level_and_tells_of_a_new_one(client):
    table = playing(luck(held_by="party", level_step=10))
    table.give(table.campaign.shared_holders.get(kind="party"), 12, "luck")
    display.share_display(by(table.gm))
    table.campaign.refresh_from_db()
    shown = client.get(reverse("display", args=[table.campaign.display_token])).text
    assert "<small>Level 2</small>" in shown
    assert "gained 12 Luck · The party is now level 2" in shown


def test_the_tv_has_each_players_level():
    table = playing(luck(level_step=10))
    table.give(table.mara, 25, "luck")
    levels = {
        row.player: row.cells[0].level.number for row in screen(table.campaign).standings.rows
    }
    assert levels == {table.mara: 3, table.jun: 1}


def add_oops(table):
    return house_rules.add_currency(by(table.gm), CurrencyRule(slug="oops", name="Oops")).events[0]


def retired(table):
    return [row.line.name for row in rulebook.currencies(table.campaign).retired]


def test_changes_in_settings_are_not_news_between_sessions():
    table = playing(luck())
    corrections.undo_event(by(table.gm), add_oops(table))
    table.campaign.refresh_from_db()
    assert screen(table.campaign).headlines == []


def test_what_was_added_and_undone_is_not_listed_as_retired():
    table = playing(luck(), moments=())
    gm, currency = by(table.gm), table.currency("luck")
    option = house_rules.add_line(gm, currency, rule=OptionRule(slug="x", name="X", price=1))
    moment = moment_rules.add_moment(by(table.gm), MomentRule(slug="dawn", name="Dawn"))
    for event in (add_oops(table), *option.events, *moment.events):
        corrections.undo_event(by(table.gm), event)
    assert retired(table) == []
    assert rulebook.tables_of(currency).options.rows == rulebook.moments(table.campaign) == []

    house_rules.bring_back_line(by(table.gm), table.currency("oops"))
    house_rules.retire_line(by(table.gm), table.currency("oops"))
    assert retired(table) == ["Oops"]


def test_a_full_table_still_offers_an_undone_currency_to_bring_back(monkeypatch):
    table = playing(luck())
    corrections.undo_event(by(table.gm), add_oops(table))
    monkeypatch.setattr(currency_limits, "MAX_CURRENCIES", table.campaign.currencies.count())
    assert retired(table) == ["Oops"]
