from rules.systems import System


def home_of(table, player):
    return table.client(player).get(table.url("home")).text


def test_a_new_gm_is_told_how_to_begin_until_the_first_session(table):
    assert "Seat your players" in home_of(table, table.gm)
    assert "Seat your players" not in home_of(table, table.mara)
    table.post(table.start())
    assert "Seat your players" not in home_of(table, table.gm)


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
