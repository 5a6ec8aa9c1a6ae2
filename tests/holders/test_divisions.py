import pytest

from campaigns.actions import corrections, divisions
from rules.errors import BadInput, NotAllowed, Short
from tests.table import by


@pytest.fixture
def rich(party):
    table = party("treasury", "fifth-edition")
    table.give(table.the_party, 1003, "party-gold")
    return table


def divide(table, points, into="gold", **more):
    heap, into = table.currency("party-gold"), table.currency(into)
    return divisions.divide(by(table.mara), heap, into=into, points=points, **more).events


def test_1003_gold_among_five_leaves_3_and_one_undo_takes_it_all_back(rich):
    (event,) = divide(rich, 1003)
    assert rich.each(rich.heroes, "gold") == [200] * 5
    assert rich.balance(rich.the_party, "party-gold") == 3
    assert event.summary == "200 Gold each, 1,003 → 3 Party gold"
    corrections.undo_event(by(rich.mara), event)
    assert rich.each(rich.heroes, "gold") == [0] * 5
    assert rich.balance(rich.the_party, "party-gold") == 1003


def test_an_encounters_xp_is_divided_among_those_present(rich):
    rich.give(rich.heroes[0], 2500, "xp")
    rich.start(*rich.players[:4])
    rich.bot(rich.gm).do("divisions", currency="xp", points=1100)
    assert rich.each(rich.heroes, "xp") == [2775, 275, 275, 275, 0]


def test_nobody_gets_the_remainder_of_new_points(rich):
    (event,) = divisions.divide_award(by(rich.gm), rich.currency("xp"), points=13).events
    assert rich.each(rich.heroes, "xp") == [2] * 5
    assert event.summary == "2 each, 3 left over"


def test_a_player_makes_no_new_points_by_dividing(rich):
    mara = rich.bot(rich.mara)
    for body in ({"currency": "xp"}, {"currency": "party-gold"}):
        assert mara.post("divisions", points=100, **body).status_code == 403
    with pytest.raises(NotAllowed):
        divide(rich, 100, into="xp")


def test_the_gm_of_one_session_divides_nothing_to_themselves(rich):
    rich.start(rich.jun, gm=rich.mara)
    with pytest.raises(NotAllowed, match="earns nothing"):
        divisions.divide_award(by(rich.mara), rich.currency("xp"), points=9, holders=rich.heroes)


@pytest.mark.parametrize(
    ("points", "refusal"), [(1004, Short), (4, divisions.TooFewToDivide), (0, BadInput)]
)
def test_an_amount_that_cannot_be_divided_is_refused(rich, points, refusal):
    with pytest.raises(refusal):
        divide(rich, points)


def test_what_a_cap_would_take_stays_with_the_party(rich):
    rich.campaign.currencies.filter(slug="gold").update(cap=150)
    rich.give(rich.heroes[0], 100, "gold")
    divide(rich, 200, holders=rich.heroes[:2])
    assert rich.each(rich.heroes[:2], "gold") == [150, 100]
    assert rich.balance(rich.the_party, "party-gold") == 853


def test_the_page_and_the_api_let_a_player_choose_who(rich):
    url, mara = rich.url("divide", rich.currency("party-gold")), rich.client(rich.mara)
    assert set(mara.get(url).context["form"].initial["holders"]) == set(rich.heroes)
    two = [str(hero.pk) for hero in rich.heroes[:2]]
    mara.post(url, {"points": "101", "holders": two})
    body = {"currency": "party-gold", "into": "gold", "points": 10, "holder_ids": two}
    rich.bot(rich.jun).do("divisions", **body)
    assert rich.each(rich.heroes, "gold") == [55, 55, 0, 0, 0]


def test_history_narrowed_to_gold_has_the_division_that_paid_it(rich):
    (event,) = divide(rich, 1003)
    found = rich.bot(rich.jun).get("history", currency="gold").json()["events"]
    assert found[0]["id"] == str(event.pk)


def test_nor_do_they_turn_a_heap_into_points_that_they_could_not_award(party):
    table = party("treasury", "fifth-edition", "fortune")
    table.give(table.the_party, 100, "party-gold")
    table.start(table.jun, gm=table.mara)
    with pytest.raises(NotAllowed, match="earns nothing"):
        divide(table, 50, into="xp", holders=table.heroes[:1])
    with pytest.raises(NotAllowed, match="Only a GM"):
        divide(table, 50, into="fortune")
    divide(table, 50, into="xp")
    assert table.each(table.heroes[:2], "xp") == [0, 50]


def test_the_form_shows_the_shares_before_they_are_posted(rich):
    url, mara = rich.url("divide", rich.currency("party-gold")), rich.client(rich.mara)
    assert "200 Gold each, 1,003 → 3 Party gold." in mara.get(url).text

    def shares(client, url, points):
        two = [hero.pk for hero in rich.heroes[:2]]
        return client.get(url, {"preview": 1, "points": points, "holders": two})

    assert shares(mara, url, 101).text == "50 Gold each, 1,003 → 903 Party gold."
    assert shares(mara, url, 2000).text.startswith("Not enough Party gold")
    assert shares(mara, url, "x").text.startswith("The party has 1,003.")
    xp = rich.url("divide-award", rich.currency("xp"))
    assert shares(rich.client(rich.gm), xp, 575).text == "287 each, 1 left over."
    assert shares(mara, xp, 575).status_code == 403
    assert rich.each(rich.heroes, "gold") == rich.each(rich.heroes, "xp") == [0] * 5
