import re

import pytest

from campaigns.actions import corrections, house_rules, proposals
from campaigns.actions.claims import approve_claim, claim_award
from campaigns.actions.limits import LimitReached
from campaigns.actions.starters import StartedOtherwise
from campaigns.ledger.shown import AmountChanged
from campaigns.queries.starters import Starters
from campaigns.queries.viewer import Viewer
from rules import packs
from rules.currency import ReasonRule, StartedBy
from rules.errors import BadInput, NotAllowed
from tests.economies.tables import shared
from tests.files.archive.portrait import copy_of
from tests.starters import award, made, seen, status, waiting_claim
from tests.table import Table, by


def test_a_claim_pays_at_once_and_its_player_can_undo_it(table):
    reason = award(table, "claim")
    (event,) = claim_award(by(table.mara), table.mara, reason, amount=3).events
    assert (event.label, table.balance(table.mara)) == ("Claimed: Daring", 3)
    corrections.undo_event(by(table.mara), event)
    assert table.balance(table.mara) == 0


@pytest.mark.parametrize("started_by", ["gm", "bargain", "vote"])
def test_an_award_that_starts_another_way_cannot_be_claimed(table, started_by):
    with pytest.raises(StartedOtherwise):
        claim_award(by(table.mara), table.mara, award(table, started_by), amount=1)


@pytest.mark.parametrize("amount", [None, -1, 0, 6])
def test_a_claim_needs_an_amount_above_nothing_and_within_the_range(table, amount):
    with pytest.raises(BadInput):
        claim_award(by(table.mara), table.mara, award(table, "claim", low=-2), amount=amount)


def test_a_claim_asks_if_its_amount_is_not_the_one_shown(table):
    reason = award(table, "claim", low=2, high=2)
    with pytest.raises(AmountChanged):
        claim_award(by(table.mara).showing({"amount": 1}), table.mara, reason)


def test_the_gm_may_approve_another_amount_and_an_undo_sets_the_claim_waiting(table):
    asked = waiting_claim(table, 4)
    assert table.balance(table.mara) == 0
    assert "Waiting for the GM: Daring" in seen(table, table.mara)
    assert "Mara claims: Daring" in seen(table, table.gm)

    table.client(table.gm).post(table.url("amend-claim", asked), {"amount": 2})
    assert (status(asked), table.balance(table.mara)) == ("accepted", 2)
    assert "2 in place of 4" in seen(table, table.mara, "inbox")

    table.undo(table.campaign.events.get(action="award"))
    assert (status(asked), asked.answer, table.balance(table.mara)) == ("waiting", "", 0)
    approve_claim(by(table.gm), asked)
    assert table.balance(table.mara) == 4


def test_other_players_do_not_see_a_claim_of_a_players_own_points(table):
    proposals.decline(by(table.gm), waiting_claim(table))
    assert "Daring" in seen(table, table.mara, "history")
    assert "Daring" not in seen(table, table.jun, "history")


def test_tonights_gm_answers_claims_but_earns_nothing(table):
    asked = waiting_claim(table)
    table.start(table.mara, gm=table.jun)
    approve_claim(by(table.jun), asked)
    assert table.balance(table.mara) == 4
    with pytest.raises(NotAllowed, match="earns nothing"):
        claim_award(by(table.jun), table.jun, award(table, "claim", "luck"), amount=1)


def test_a_limit_is_checked_again_as_a_claim_is_approved(table):
    table.start()
    reason = award(table, "request", low=1, high=1, limit=1)
    first, second = (made(claim_award(by(table.mara), table.mara, reason)) for _ in range(2))
    approve_claim(by(table.gm), first)
    with pytest.raises(LimitReached):
        approve_claim(by(table.gm), second)
    with pytest.raises(LimitReached):
        claim_award(by(table.mara), table.mara, reason)
    assert (status(second), table.balance(table.mara)) == ("waiting", 1)


def test_each_player_adds_one_opening_die_to_the_partys_or_the_gms_destiny(db):
    table = Table(packs.rules_with(["destiny"]))
    table.start()
    light, dark = (table.currency(slug).reasons.get() for slug in ("light", "dark"))
    (event,) = claim_award(by(table.mara), table.mara, light, amount=2).events
    table.client(table.jun).post(table.url("claim", dark, table.jun), {"amount": 1})
    assert (shared(table, "light"), shared(table, "dark"), event.player) == (2, 1, table.mara)
    with pytest.raises(LimitReached):
        claim_award(by(table.mara), table.mara, dark, amount=1)
    assert "Used up" in seen(table, table.mara, "claimable", table.mara)
    assert "Used up" in seen(table, table.mara, "claim", dark, table.mara)


@pytest.mark.parametrize(("high", "chips"), [(2, ["1", "2"]), (50, [])])
def test_a_claim_lists_a_few_amounts_to_tap_and_has_many_typed(table, high, chips):
    reason = award(table, "claim")
    table.campaign.reasons.filter(pk=reason.pk).update(low=1, high=high)
    page = table.client(table.mara).get(table.url("claim", reason, table.mara)).text
    assert re.findall(r'type="radio" name="amount" value="(\d+)"', page) == chips


def test_undoing_approved_loot_sets_the_partys_claim_waiting(db):
    table = Table(packs.rules_with(["treasury"]))
    table.campaign.reasons.filter(slug="loot").update(started_by="request")
    loot = table.currency("party-gold").reasons.get(slug="loot")
    asked = made(claim_award(by(table.mara), table.mara, loot, amount=300))
    (event,) = approve_claim(by(table.gm), asked).events
    assert shared(table, "party-gold") == 300
    table.undo(event)
    assert (status(asked), shared(table, "party-gold")) == ("waiting", 0)


def test_a_waiting_claim_can_be_approved_in_a_restored_archive(table):
    waiting_claim(table)
    copy = copy_of(table.campaign)
    approve_claim(by(copy.players.get(name="Rowan")), copy.proposals.get())
    assert table.balance(copy.players.get(name="Mara")) == 4


def test_a_campaign_whose_awards_all_come_from_the_gm_makes_no_query_for_them(table, count_queries):
    table.start()
    viewer = Viewer(table.mara)
    assert viewer.currencies
    assert viewer.session
    starters = Starters(viewer, table.mara)
    assert count_queries(lambda: (starters.claims, starters.polls, starters.bargains)) == 0


def test_undoing_the_making_of_an_award_withdraws_the_claims_for_it(table):
    rule = ReasonRule(slug="luck", name="Luck", low=1, high=1, started_by=StartedBy.REQUEST)
    (added,) = house_rules.add_line(by(table.gm), table.currency(), rule=rule).events
    asked = made(claim_award(by(table.mara), table.mara, table.reason("luck")))
    table.undo(added, "rests_on")
    assert status(asked) == "withdrawn"
