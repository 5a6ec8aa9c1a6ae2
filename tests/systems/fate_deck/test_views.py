from campaigns.queries.feed import MOST_LINES
from campaigns.systems.fate_deck.queries.piles import hand
from rules.currency import EXPERIENCE
from rules.fate_deck import Colour
from tests.systems.fate_deck import cards


def test_a_tapped_colour_shows_in_the_hand_in_words(table):
    table.start()
    mara = table.client(table.mara)
    mara.post(table.url("natural-1", table.mara), {"colour": "gold", "name": "<i>Crown"})
    page = mara.get(table.url("table")).text
    assert "<small>Gold</small><b>&lt;i&gt;Crown</b>" in page
    assert "Favours the players" in page


def test_under_the_setting_the_form_takes_two_real_cards(table):
    table.rule(gm_also_draws=True)
    session = table.start()
    posted = {"colour": "red", "gm_colour": "land"}
    table.client(table.mara).post(table.url("natural-1", table.mara), posted)
    assert [drawn.colour for drawn in hand(session)] == ["red", "land"]


def test_the_apps_card_is_shown_and_a_reload_draws_no_other(table):
    cards.use(table, blue=5)
    session, mara = table.start(), table.client(table.mara)
    shown = mara.post(table.url("natural-1", table.mara)).url
    assert all("Blue card" in mara.get(shown).text for _ in range(2))
    assert len(hand(session)) == 1


def test_the_table_costs_the_same_queries_however_many_cards_are_held(table, count_queries):
    table.start()
    gm = table.client(table.gm)
    for _ in range(MOST_LINES):  # so that the feed is as full as it gets
        cards.tap(table)
    gm.get(table.url("table"))
    few = count_queries(lambda: gm.get(table.url("table")))
    for _ in range(5):
        cards.tap(table)
    assert count_queries(lambda: gm.get(table.url("table"))) == few


def test_the_award_sheet_lists_the_unused_cards_and_who_is_paid(table):
    table.character(table.mara)
    session = table.start()
    cards.tap(table, Colour.RED, "Shock")
    cards.play(table, cards.tap(table, Colour.BLUE, "Opt"))
    page = table.client(table.gm).get(table.url("sheet", session))
    assert page.context["form"]["unused_cards"].value() == 1
    assert "Shock (red)" in page.text
    assert "Opt (blue)" not in page.text
    assert "100 EXP to Ysolde" in page.text


def test_an_unfinished_special_character_waits_on_its_players_and_the_gms_home(table):
    link = table.url("special", cards.buy_special(table))
    homes = [table.client(p).get(table.url("home")) for p in (table.mara, table.gm, table.jun)]
    assert [link in home.text for home in homes] == [True, True, False]


def test_shadow_levels_fall_away_as_exp_comes_in(table):
    character = cards.finish(table, cards.with_ten_cards(table))
    mara, url = table.client(table.mara), table.url("character", character)
    assert "4 Shadow levels" in mara.get(url).text
    table.give(character, 12_000, EXPERIENCE)
    assert "1 Shadow level<" in mara.get(url).text
    table.give(character, 6_000, EXPERIENCE)
    assert "Shadow level" not in mara.get(url).text


def test_history_says_that_the_app_drew_its_card(table):
    cards.use(table, blue=5)
    table.start()
    cards.draw(table)
    assert "drawn in the app" in table.client(table.mara).get(table.url("history")).text
