"""What a table with a pack, or points of its own, is shown in play."""

from datetime import time, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from campaigns.actions import (
    characters,
    corrections,
    display,
    house_rules,
    moment_rules,
    quotes,
    schedule,
)
from campaigns.models import Currency
from campaigns.queries import feed, rulebook
from campaigns.queries.display import screen
from campaigns.queries.viewer import Viewer
from rules import currency_limits, packs
from rules.currency import CurrencyRule, OptionRule, Payout, ReasonRule
from rules.moments import MomentRule, Step
from tests.economies.tables import luck, mark, playing, with_characters
from tests.markup import parse
from tests.starters import waiting_claim, waiting_quote
from tests.table import Table, by

pytestmark = pytest.mark.django_db


def page(table, player, route, *args):
    return table.client(player).get(table.url(route, *args)).text


def tv(table, client):
    display.share_display(by(table.gm))
    table.campaign.refresh_from_db()
    return client.get(reverse("display", args=[table.campaign.display_token])).text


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


def test_a_refill_that_the_cap_trims_is_one_range_in_the_feed():
    table = playing(luck(refill="add", refill_amount=2, cap=3))
    (ada,) = table.seat("Ada")
    table.give(table.mara, 3, "luck"), table.give(table.jun, 2, "luck")
    session = table.start(table.mara, table.jun, ada)
    assert feed.tonight(session, table.gm, [])[0].summary == "+1 to +2 Luck"


@pytest.mark.parametrize(("pricing", "paid"), [("fixed", "2 Luck"), ("range", "as much Luck")])
def test_the_rules_give_a_payouts_amount_where_the_price_fixes_it(pricing, paid):
    tip = Payout(currency="luck", to="other")
    table = playing(
        luck(
            options=(OptionRule(slug="tip", name="Tip", price=2, pricing=pricing, payouts=(tip,)),)
        )
    )
    (row,) = rulebook.tables_of(table.currency("luck")).options.rows
    assert row.notes == f"Pays {paid} to someone else they choose"


def test_the_page_of_claims_shows_the_one_that_waits(table):
    waiting_claim(table)
    assert "Waiting for the GM: Daring" in page(table, table.mara, "claimable", table.mara)


def test_the_page_of_options_shows_the_request_made_on_it_and_then_its_price(table):
    asked = waiting_quote(table)
    options = ("options", table.currency("player-points"), table.mara)
    assert "Withdraw" in page(table, table.mara, *options)
    assert f"Mara has {table.balance(table.mara)} Player" in page(table, table.gm, "quote", asked)
    quotes.quote(by(table.gm), asked, points=4)
    assert "Pay 4" in page(table, table.mara, *options)


def test_the_tv_shows_a_level_and_tells_of_a_new_one(client):
    table = playing(luck(held_by="party", level_step=10))
    table.give(table.campaign.shared_holders.get(kind="party"), 12, "luck")
    shown = tv(table, client)
    assert "<small>Level 2</small>" in shown
    assert "gained 12 Luck · The party is now level 2" in shown


def test_the_tv_has_each_players_level():
    table = playing(luck(level_step=10))
    table.give(table.mara, 25, "luck")
    levels = {
        row.player: row.cells[0].level.number for row in screen(table.campaign).standings.rows
    }
    assert levels == {table.mara: 3, table.jun: 1}


def test_the_tv_of_a_saga_says_nothing_of_sessions(client):
    shown = strip_tags(tv(Table(packs.rules_with(["fortune"])), client))
    assert "Fortune" in shown
    assert "session" not in shown.lower()


def test_the_tv_lists_characters_in_the_boards_order():
    table = playing(luck(held_by="character"))
    for player, name in ((table.jun, "Zed"), (table.mara, "Ash")):
        characters.create_character(by(player), player, name=name)
    assert [row.character.name for row in screen(table.campaign).standings.rows] == ["Ash", "Zed"]


def test_the_tv_shows_the_next_game_between_sessions(client):
    table = playing(luck())
    day = timezone.now().date() + timedelta(days=3)
    schedule.set_next_game(by(table.gm), day=day, at=time(19, 30))
    assert f"{day:%A} {day.day} {day:%B}, 19:30" in tv(table, client)


@pytest.mark.parametrize(
    ("prices", "label"),
    [
        ([1], "Spend 1 Luck for Mara: Option 0"),
        ([2], "Spend 1 Luck for Mara"),
        ([1, 1], "Spend 1 Luck for Mara"),
    ],
)
def test_minus_is_a_currencys_only_option_if_that_costs_one(prices, label):
    options = (OptionRule(slug=f"o{n}", name=f"Option {n}", price=p) for n, p in enumerate(prices))
    table = playing(luck(options=tuple(options)))
    assert f">{label}<" in page(table, table.mara, "table")


def test_a_players_only_claim_is_one_tap_from_home():
    table = Table(packs.rules_with(["hope-and-fear"]))
    (hero,) = with_characters(table, "hope", [table.mara])
    home = parse(page(table, table.mara, "home"))
    assert "Claim an award" not in "".join(home.itertext())
    form = home.find(f".//*[@id='claim-{table.currency('hope').reasons.get().pk}']//form")
    fields = {each.get("name"): each.get("value") for each in form.iter("input")}
    table.client(table.mara).post(form.get("action"), fields)
    assert table.balance(hero, "hope") == 3


@pytest.mark.parametrize(("name", "says_it"), [("GM's Bennies", True), ("Fragments", False)])
def test_a_holder_goes_unsaid_only_if_the_name_has_it_as_a_word(name, says_it):
    assert Currency(name=name, held_by="gm").names_its_holder is says_it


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
