"""Whoever must approve a purchase sees everything that its buyer picked."""

import pytest

from campaigns.actions import spending
from campaigns.api.proposals import ProposalOut
from tests.heroes import ysolde
from tests.systems.stories.test_views import look
from tests.table import by


@pytest.fixture
def hero(table):
    table.give(table.mara, 100)
    return ysolde(table.mara)


def test_the_gm_sees_the_typed_die_that_approving_applies(table, hero):
    table.spend(
        table.mara, "stat-1d6", choices={"trait": str(hero.trait("Dexterity").pk), "die": 6}
    )
    request = table.campaign.proposals.get()
    for route in ("inbox", "home"):
        assert "Their own 1d6 showed 6" in look(table, table.gm, route)
    assert ProposalOut.from_orm(request).picks == ["Their own 1d6 showed 6"]
    spending.approve(by(table.gm), request)
    assert hero["Dexterity"].value == 21


def test_the_gm_is_told_when_the_app_will_roll(table, hero):
    table.spend(table.mara, "stat-1d6", choices={"trait": str(hero.trait("Dexterity").pk)})
    assert "The app will roll the 1d6" in look(table, table.gm, "inbox")


@pytest.mark.parametrize(("kind", "words"), [("gift", "A Gift"), ("item", "A magic item")])
def test_the_gm_sees_whether_it_is_an_item_or_a_gift(table, hero, kind, words):
    table.spend(table.mara, "item", choices={"name": "Second sight", "kind": kind})
    assert f"for Ysolde) {words}" in look(table, table.gm, "inbox")


def test_the_gm_sees_whom_a_benefit_is_for(table, tale):
    table.campaign.options.filter(slug="trivial-providence").update(approval=True)
    tale.hold(table.mara, 17)
    tale.spend(tale.ysolde, "trivial-providence", benefit="clue")
    assert f"For {tale.ysolde}" in look(table, table.gm, "inbox")
