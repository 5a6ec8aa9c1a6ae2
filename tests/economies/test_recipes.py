"""Each recipe in the manual, pasted as it says, does what its first paragraph promises."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions import claims, clock, quotes, sessions, spending, votes
from campaigns.actions.limits import LimitReached
from campaigns.models import Proposal
from rules import house_rules
from rules.packs import rules_with
from tests.economies.tables import mark, shared, with_characters
from tests.installs import ROOT
from tests.table import Table, by

PAGE = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## (.*)\n(?s:.*?)```toml\n((?s:.*?))```", PAGE, re.M))


def pasted(*recipes):
    downloaded = house_rules.dump(rules_with(["bennies"]))
    return house_rules.load("\n".join([downloaded, *recipes]))


def following(heading):
    return Table(pasted(RECIPES[heading]))


def test_all_the_recipes_fit_in_one_campaign():
    slugs = {currency.slug for currency in pasted(*RECIPES.values()).currencies}
    assert len(RECIPES) == PAGE.count("\n## ")
    assert {"bennies", "mulligan", "stars"} <= slugs


def test_the_free_reroll_comes_with_a_session_and_goes_with_it(db):
    table = following("One free reroll a night")
    night = table.start()
    assert table.balance(table.mara, "mulligan") == 1
    sessions.close_session(by(table.gm), night)
    assert table.balance(table.mara, "mulligan") == 0


def test_everyone_earns_for_turning_up_and_only_one_for_the_recap(db):
    table = following("Points for turning up, and for writing the recap")
    table.post(table.start())
    claims.claim_award(by(table.mara), table.mara, table.reason("recap"))
    assert table.balance(table.mara, "karma") == 1
    claims.approve_claim(by(table.gm), Proposal.objects.get())
    with pytest.raises(LimitReached):
        claims.claim_award(by(table.jun), table.jun, table.reason("recap"))
    assert [table.balance(each, "karma") for each in (table.mara, table.jun)] == [3, 1]


def test_a_cheer_becomes_another_players_applause(db):
    table = following("Players reward each other")
    table.start()
    table.spend(table.mara, "cheer", choices={"to": str(table.jun.pk)})
    assert (table.balance(table.mara, "cheers"), table.balance(table.jun, "applause")) == (1, 1)


def test_a_rest_brings_grit_back_as_far_as_its_cap(db):
    table = following("Grit that comes back at a rest")
    (hero,) = with_characters(table, "grit", [table.mara])
    table.spend(hero, "push-on")
    assert table.balance(hero, "grit") == 2
    mark(table, "long-rest", dice={"grit": "4"})
    assert table.balance(hero, "grit") == 5


def test_nerve_that_is_spent_becomes_doom(db):
    table = following("A reroll that feeds the GM")
    table.spend(table.mara, "tempt-fate")
    assert (table.balance(table.mara, "nerve"), shared(table, "doom")) == (2, 1)


def test_renown_has_a_new_level_at_each_figure():
    rules = pasted(RECIPES["The party's renown, in ranks"])
    renown = next(currency for currency in rules.currencies if currency.slug == "renown")
    assert [renown.level(points).number for points in (9, 10, 25, 50)] == [1, 2, 3, 4]


def test_downtime_builds_up_to_its_cap_and_a_project_costs_what_the_gm_says(db):
    table = following("Downtime for every real week")
    (hero,) = with_characters(table, "downtime", [table.mara])
    clock.tick(timezone.now() + timedelta(weeks=1))
    assert table.balance(hero, "downtime") == 7
    clock.tick(timezone.now() + timedelta(weeks=6))
    spending.spend(by(table.mara), hero, table.option("project"))
    quotes.quote(by(table.gm), Proposal.objects.get(), points=10)
    quotes.agree_to_quote(by(table.mara), Proposal.objects.get())
    assert table.balance(hero, "downtime") == 18


def test_the_award_sheet_pays_the_winner_of_the_vote(db):
    table = following("The table picks its star")
    night = table.start()
    votes.vote(by(table.mara), table.mara, table.reason("star"), choice=table.jun)
    table.post(night)
    assert [table.balance(each, "stars") for each in (table.mara, table.jun)] == [0, 1]
