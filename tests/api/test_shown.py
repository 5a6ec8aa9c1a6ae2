import pytest

from tests.heroes import Hero
from tests.systems.pool.night import Night

REROLL = {"currency": "player-points", "option": "reroll"}


def test_a_spend_at_another_price_than_was_shown_is_a_question(table, mara):
    table.give(table.mara, 12)
    asked = mara.post("spends", **REROLL, shown={"price": 1})
    assert (asked.status_code, asked.json()["code"]) == (409, "amount_changed")
    assert table.balance(table.mara) == 12

    mara.do("spends", **REROLL, shown={"price": 1}, confirm=list(asked.json()["answers"]))
    mara.do("spends", **REROLL, shown={"price": 5})
    assert table.balance(table.mara) == 2


def test_what_was_shown_is_no_part_of_a_requests_content(table, mara):
    table.give(table.mara, 12)
    mara.do("spends", key="k", **REROLL)
    assert mara.post("spends", key="k", **REROLL, shown={"price": 1}).status_code == 200


@pytest.mark.parametrize("shown", [{"cost": 5}, {"price": "five"}, [5]])
def test_a_guard_that_cannot_be_read_is_refused(table, mara, shown):
    table.give(table.mara, 12)
    assert mara.post("spends", **REROLL, shown=shown).status_code == 422


def test_an_award_checks_its_reasons_amount(table, gm):
    award = {"currency": "player-points", "holder_ids": [table.mara.pk], "reason": "on-time"}
    assert gm.post("awards", **award, shown={"amount": 3}).json()["code"] == "amount_changed"
    gm.do("awards", **award, shown={"amount": 1})


def test_an_approval_checks_the_price(table, gm):
    table.give(table.mara, 100)
    table.spend(table.mara, "wish", choices={"name": "A castle"})
    path = f"proposals/{table.campaign.proposals.get().pk}/approve"
    assert gm.post(path, shown={"price": 30}).json()["code"] == "amount_changed"
    gm.do(path, shown={"price": 100})


def test_a_pool_spend_checks_its_price(table, gm):
    Night(table, 4, 4)
    asked = gm.post("pool/spends", spend="enemy-critical", shown={"price": 1})
    assert asked.json()["code"] == "amount_changed"
    gm.do("pool/spends", spend="enemy-critical", shown={"price": 2})


def test_offers_calls_and_pledges_check_their_figures(table, tale, mara, jun):
    tale.hold(table.jun, 21)
    accept = f"offers/{tale.offer(table.jun, 3).pk}/accept"
    assert mara.post(accept, shown={"given": 2}).json()["code"] == "amount_changed"
    mara.do(accept, shown={"given": 3, "adding": 0})

    price = table.option("major-providence").price
    choices = {"for": str(tale.ysolde.pk), "benefit": "survive"}
    call = {"currency": "fortune", "option": "major-providence", "choices": choices}
    assert (
        mara.post("calls-for-help", **call, shown={"price": 1}).json()["code"] == "amount_changed"
    )
    pledges = (
        f"calls-for-help/{mara.do('calls-for-help', **call, shown={'price': price})['id']}/pledges"
    )
    assert jun.post(pledges, points=1, shown={"missing": 1}).json()["code"] == "amount_changed"
    jun.do(pledges, points=1, shown={"missing": price})


def test_an_edit_writes_what_was_touched_and_asks_about_a_clash(table, mara):
    hero = Hero(table.mara)
    axe = mara.do(f"characters/{hero.character.pk}/traits", kind="weapon", name="Axe")["id"]
    path, shown = f"traits/{axe}", {"name": "Axe", "start": 0}
    mara.do(path, start=3)

    mara.do(path, name="Hatchet", start=0, shown=shown)
    assert hero["Hatchet"].value == 3

    asked = mara.post(path, start=5, shown=shown).json()
    assert asked["code"] == "changed_meanwhile"
    assert "Starting value is now “3”, and yours is “5”." in asked["message"]
    mara.do(path, start=5, shown=shown, confirm=["keep_theirs"])
    assert hero["Hatchet"].value == 3

    mine = {"key": "k", "start": 5, "shown": shown, "confirm": ["changed_meanwhile"]}
    mara.do(path, **mine)
    assert hero["Hatchet"].value == 5
    mara.do(path, start=7)
    assert (mara.post(path, **mine).status_code, hero["Hatchet"].value) == (200, 7)
