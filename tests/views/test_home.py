import re
from datetime import timedelta

from campaigns.actions import sessions
from rules import packs
from rules.systems import System
from tests.table import Table, by, claim


def home_of(table, player):
    return table.client(player).get(table.url("home")).text


def test_a_new_gm_is_told_how_to_begin_until_the_first_session(table):
    assert "Before you begin" in home_of(table, table.gm)
    assert "Before you begin" not in home_of(table, table.mara)
    table.post(table.start())
    assert "Before you begin" not in home_of(table, table.gm)


def test_a_gm_is_told_who_has_not_joined_until_they_have_or_a_night_has_passed(table):
    assert "Jun and Mara can scan" in home_of(table, table.gm)
    claim(table.mara)
    assert "Jun can scan" in home_of(table, table.gm)
    table.post(table.start())
    assert "Hand out the links" not in home_of(table, table.gm)


def test_a_gm_is_told_who_has_no_character(table):
    table.character(table.mara)
    page = home_of(table, table.gm)
    assert "Jun has no character" in page
    assert "Mara has no character" not in page


def test_a_gm_is_told_of_a_session_that_was_left_on(table):
    session = table.start()
    assert "still on" not in home_of(table, table.gm)
    table.campaign.sessions.update(date=session.date - timedelta(days=2))
    assert "Session 1 is still on" in home_of(table, table.gm)


def test_a_gm_is_told_of_a_night_that_ended_unpaid_until_it_is_paid(table):
    session = table.start()
    sessions.close_session(by(table.gm), session)
    assert "Post the awards of Session 1" in home_of(table, table.gm)
    session.refresh_from_db()
    table.post(session)
    assert "Post the awards" not in home_of(table, table.gm)


def test_home_offers_three_spends_led_by_the_usual_one(table):
    table.use(System.PLAYER_POINTS)
    table.give(table.mara, 200)
    table.campaign.currencies.filter(slug="player-points").update(usual_spend="wish")
    offered = re.findall(r'id="offer-(.+?)"', home_of(table, table.mara))
    assert len(offered) == 3
    assert offered[0] == str(table.option("wish").pk)


def test_each_other_balance_is_a_line_that_leads_to_what_its_reader_can_do(db):
    table = Table(packs.rules_with(["player-points", "hope-and-fear"]))
    hero = table.character(table.mara)
    hope, fear = table.currency("hope"), table.currency("fear")
    page = home_of(table, table.mara)
    assert table.url("options", hope, hero) in page
    assert table.url("statement", fear, table.campaign.shared_holders.get()) in page
    assert table.url("options", fear, table.mara) not in page


def test_a_gm_sees_a_purse_only_once_it_holds_something(table):
    assert "purse-player-points" not in home_of(table, table.gm)
    assert "purse-player-points" in home_of(table, table.mara)
    table.give(table.gm, 3)
    assert "purse-player-points" in home_of(table, table.gm)


def test_during_a_session_the_natural_20_comes_before_the_purses(table):
    table.character(table.mara)
    table.start()
    page = home_of(table, table.mara)
    assert page.index('id="natural-20"') < page.index('id="purse-player-points"')


def test_a_request_waits_on_its_buyers_page(table):
    table.give(table.mara, 100)
    table.spend(table.mara, "wish", choices={"name": "A castle"})
    assert "Waiting for the GM" in home_of(table, table.mara)
    assert "Waiting for the GM" not in home_of(table, table.jun)


def test_a_table_with_only_the_pool_is_offered_no_awards(table):
    table.use(System.POOL)
    assert "Nothing to do until game night" in home_of(table, table.mara)
    table.start()
    screen = table.client(table.gm).get(table.url("table")).text
    assert "End session" in screen
    assert "Award sheet" not in screen


def test_buying_a_special_character_leads_into_it(table):
    table.give(table.mara, 50)
    url = table.url("spend", table.option("special-character"), table.mara)
    answer = table.client(table.gm).post(url)
    assert answer.url == table.url("special", table.campaign.specials.get())


def test_a_toast_names_those_it_was_for(table):
    heroes = [table.character(table.mara).pk, table.character(table.jun, "Brannoc").pk]
    mark = table.currency("exp").reasons.get(name="Check")
    posted = {"characters": heroes, "mark": mark.pk}
    answer = table.client(table.gm).post(table.url("give-mark"), posted, HTTP_HX_REQUEST="true")
    assert "Ysolde and Brannoc · EXP mark: Check" in answer.text


def test_a_statement_says_what_a_cap_took(table):
    table.campaign.currencies.filter(slug="player-points").update(cap=3, cap_at="earning")
    table.give(table.mara, 5)
    page = table.client(table.mara).get(table.url("statement", table.currency(), table.mara))
    assert "Lost to the cap of 3: −2" in page.text


def test_the_stories_wait_in_their_tab_on_game_night(table):
    assert 'id="stories"' in home_of(table, table.mara)
    table.start()
    assert 'id="stories"' not in home_of(table, table.mara)
