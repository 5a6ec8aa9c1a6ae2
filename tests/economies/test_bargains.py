import pytest

from campaigns.actions import corrections, proposals
from campaigns.actions.bargains import CannotRefuse, offer_bargain, refuse_bargain, take_bargain
from campaigns.actions.limits import LimitReached
from campaigns.actions.proposals import HolderChangedHands
from rules import packs
from rules.errors import NotAllowed
from tests.starters import award, made, seen, status, waiting_bargain
from tests.table import Table, by


@pytest.fixture
def fate(db):
    table = Table(packs.rules_with(["fate-points"]))
    table.ysolde = table.character(table.mara)
    offered = {"holder": table.ysolde.pk, "note": "Your old debts come calling"}
    table.client(table.gm).post(table.url("offer-bargain", table.reason("compel")), offered)
    return table


def test_a_compel_cannot_be_refused_with_no_fate_points_and_taking_it_gives_one(fate):
    compel, home = fate.campaign.proposals.get(), seen(fate, fate.mara)
    assert "Refusing costs 1 Fate point, and Ysolde has 0." in home
    assert fate.url("decline", compel) not in home
    with pytest.raises(CannotRefuse):
        refuse_bargain(by(fate.mara), compel)

    fate.client(fate.mara).post(fate.url("approve", compel))
    assert (status(compel), fate.balance(fate.ysolde, "fate-points")) == ("accepted", 1)


def test_nobody_answers_for_a_character_that_has_changed_hands(fate):
    fate.campaign.characters.update(player=fate.jun)
    with pytest.raises(HolderChangedHands):
        take_bargain(by(fate.mara), fate.campaign.proposals.get())


@pytest.mark.parametrize(
    ("answer", "price", "after"),
    [(take_bargain, 1, 5), (refuse_bargain, 1, 2), (refuse_bargain, 0, 3)],
)
def test_undoing_either_answer_sets_the_bargain_waiting(table, answer, price, after):
    table.give(table.mara, 3)
    offered = waiting_bargain(table, price)
    (event,) = answer(by(table.mara), offered).events
    assert table.balance(table.mara) == after
    with pytest.raises(proposals.AlreadyResolved):
        take_bargain(by(table.mara), offered)
    corrections.undo_event(by(table.mara), event)
    assert (status(offered), table.balance(table.mara)) == ("waiting", 3)


def test_refusing_costs_what_it_did_when_the_bargain_was_offered(table):
    table.give(table.mara, 5)
    offered = waiting_bargain(table, 1)
    table.campaign.reasons.filter(slug="compel").update(refusal_price=4)
    table.client(table.mara).post(table.url("decline", offered))
    assert (status(offered), table.balance(table.mara)) == ("declined", 4)


def test_only_the_gm_can_end_a_bargain_for_nothing(table):
    offered = waiting_bargain(table)
    for way_out in (proposals.decline, proposals.withdraw):
        with pytest.raises(NotAllowed):
            way_out(by(table.mara), offered)
    with pytest.raises(NotAllowed):
        take_bargain(by(table.jun), offered)
    proposals.withdraw(by(table.gm), offered)
    assert (status(offered), table.balance(table.mara)) == ("withdrawn", 0)


def test_tonights_gm_offers_bargains_only_to_others(table):
    table.start(table.mara, gm=table.jun)
    reason = award(table, "bargain", low=1, high=1)
    assert table.url("offer-bargain", reason) in seen(table, table.jun, "table")
    assert table.url("offer-bargain", reason) not in seen(table, table.mara, "table")
    assert made(offer_bargain(by(table.jun), reason, holder=table.mara)).decider == table.mara
    with pytest.raises(NotAllowed):
        offer_bargain(by(table.jun), reason, holder=table.jun)


def test_only_a_bargain_that_is_taken_counts_against_its_limit(table):
    table.start()
    reason = award(table, "bargain", low=1, high=1, limit=1)
    for answer in (refuse_bargain, take_bargain):
        answer(by(table.mara), made(offer_bargain(by(table.gm), reason, holder=table.mara)))
    with pytest.raises(LimitReached):
        offer_bargain(by(table.gm), reason, holder=table.mara)
