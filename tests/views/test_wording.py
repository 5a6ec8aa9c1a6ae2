import pytest

from campaigns.actions import house_rules, seats
from campaigns.systems.pool.actions import tokens
from rules.house_rules import economies
from tests.heroes import ysolde
from tests.systems.stories.tale import Tale
from tests.table import by


def test_no_article_stands_before_a_name(table):
    table.seat("ada")
    with pytest.raises(seats.NameTaken, match="Someone here is already called ada"):
        table.seat("ada")


def test_a_single_option_is_not_all_of_them(table):
    house_rules.add_currency(by(table.gm), economies()["inspiration"])
    table.character(table.mara)
    home = table.client(table.mara).get(table.url("home")).text
    assert ">All 17 options<" in home
    table.use()
    home = table.client(table.mara).get(table.url("home")).text
    assert ">Options<" in home
    assert "All 1 option" not in home


def test_the_clock_gives_its_unit(table):
    table.start()
    tokens.roll_opening(by(table.mara), table.mara, face=2)
    assert "due in 60 min" in table.client(table.mara).get(table.url("table")).text


@pytest.mark.parametrize(
    ("names", "words"), [("ABCDEF", "E and F"), ("ABCDEFG", "E and 2 more characters")]
)
def test_a_long_cast_names_one_more_and_says_what_several_are(table, names, words):
    cast = [table.character(table.mara, name) for name in names]
    Tale(table).open(table.gm, table.gm, cast, "A crowd")
    assert words in table.client(table.mara).get(table.url("stories")).text


def test_a_message_names_both_things_that_were_done(table):
    hero, session = ysolde(table.mara), table.start()
    sent = {f"checks-{hero.trait(name).pk}": 2 for name in ("Climb", "Longsword")}
    url = table.url("session-checks", session)
    page = table.client(table.gm).post(url, {"key": "k" * 32, **sent}, follow=True).text
    assert "2 checks on Climb · 2 checks on Longsword" in page
