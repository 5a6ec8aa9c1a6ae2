from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions import awards, moment_rules, sessions, spending
from campaigns.actions.corrections import RestsOn
from campaigns.actions.limits import LimitReached
from campaigns.queries.limits import Limits
from rules.currency import HeldBy, LimitFor, OptionRule, ReasonRule
from rules.errors import BadInput
from rules.moments import SESSION_END, SESSION_START, Every, MomentRule
from tests.economies.tables import luck, mark, playing
from tests.sql import steps_taken
from tests.table import by

pytestmark = pytest.mark.django_db

ROUND = MomentRule(slug="round", name="Next round")
NUDGE = OptionRule(slug="nudge", name="Nudge", price=1, limit=1, limit_per="round")
DEED = ReasonRule(slug="deed", name="Deed", low=1, high=1, limit=1)


def selling(*options, moments=(ROUND,), **settings):
    return playing(luck(options=options, start=9, **settings), moments=moments)


def give(table, *holders, **more):
    deed = table.reason("deed")
    return awards.give_award(by(table.gm), list(holders), deed.currency, reason=deed, **more)


def test_a_second_spend_is_refused_until_the_gm_marks_the_next_round():
    table = selling(NUDGE)
    table.spend(table.mara, "nudge")
    with pytest.raises(LimitReached) as refusal:
        table.spend(table.mara, "nudge")
    assert str(refusal.value) == (
        "“Nudge” is limited to once for Mara. That resets when the GM marks “Next round”."
    )
    table.spend(table.jun, "nudge")
    mark(table, "round")
    table.spend(table.mara, "nudge")
    assert table.balance(table.mara, "luck") == 7


def test_a_limit_for_the_table_counts_everyone():
    table = selling(replace(NUDGE, limit_for=LimitFor.TABLE))
    table.spend(table.mara, "nudge")
    with pytest.raises(LimitReached, match="for the table"):
        table.spend(table.jun, "nudge")


def test_a_shared_currencys_limit_counts_each_player_who_acts():
    table = selling(NUDGE, held_by=HeldBy.PARTY)
    table.spend(table.mara, "nudge")
    table.spend(table.jun, "nudge")
    with pytest.raises(LimitReached, match="for Mara"):
        table.spend(table.mara, "nudge")


def test_the_lines_of_a_group_count_together():
    nudge = replace(NUDGE, limit_group="Any spend")
    table = selling(nudge, replace(nudge, slug="shove", name="Shove"))
    table.spend(table.mara, "nudge")
    with pytest.raises(LimitReached, match="“Any spend” is limited"):
        table.spend(table.mara, "shove")


def test_undoing_a_use_frees_it():
    table = selling(NUDGE)
    table.undo(table.spend(table.mara, "nudge"))
    table.spend(table.mara, "nudge")
    assert table.balance(table.mara, "luck") == 8


def test_undoing_a_moment_takes_only_the_uses_that_it_made_room_for():
    table = selling(NUDGE)
    table.spend(table.mara, "nudge")
    next_round = mark(table, "round")
    table.spend(table.mara, "nudge")
    table.spend(table.jun, "nudge")
    with pytest.raises(RestsOn, match=r"“Nudge” \(Mara\)\.$"):
        table.undo(next_round)
    table.undo(next_round, "rests_on")
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == [8, 8]


def test_a_request_is_checked_when_it_is_made_and_again_when_it_is_approved():
    table = selling(replace(NUDGE, approval=True))
    table.spend(table.mara, "nudge")
    table.spend(table.mara, "nudge")
    first, second = table.campaign.proposals.all()
    spending.approve(by(table.gm), first)
    with pytest.raises(LimitReached):
        spending.approve(by(table.gm), second)
    with pytest.raises(LimitReached):
        table.spend(table.mara, "nudge")


@pytest.mark.parametrize("per", [SESSION_START, SESSION_END])
def test_give_and_the_sheet_share_a_limit_that_each_session_has_afresh(per):
    table = playing(luck(reasons=(replace(DEED, limit_per=per),)))
    first = table.start()
    give(table, table.mara)
    with pytest.raises(LimitReached, match="session"):
        table.post(first, {(table.mara, "deed"): 1})
    table.post(first)
    table.start()
    give(table, table.mara, table.jun)
    first.refresh_from_db()
    table.post(first, {(table.jun, "deed"): 1})
    with pytest.raises(LimitReached):
        table.post(first, {(table.mara, "deed"): 1})
    with pytest.raises(LimitReached):
        give(table, table.jun)


@pytest.mark.parametrize("per", [SESSION_START, SESSION_END])
def test_reopening_a_session_does_not_reset_its_limit(per):
    table = selling(replace(NUDGE, limit_per=per))
    session = table.start()
    table.spend(table.mara, "nudge")
    sessions.close_session(by(table.gm), session)
    sessions.reopen_session(by(table.gm), session)
    with pytest.raises(LimitReached):
        table.spend(table.mara, "nudge")


def test_an_award_given_several_times_at_once_counts_for_each():
    deed = replace(DEED, repeatable=True, limit=3, limit_for=LimitFor.TABLE)
    table = playing(luck(reasons=(deed,)))
    with pytest.raises(LimitReached, match="3 times"):
        give(table, table.mara, table.jun, amount=2)
    give(table, table.mara, amount=3)
    with pytest.raises(LimitReached):
        give(table, table.jun)


def test_a_weekly_limit_names_the_day_and_hour_when_it_resets():
    table = selling(NUDGE, moments=(replace(ROUND, every=Every.WEEK, hour=9),))
    table.spend(table.mara, "nudge")
    with pytest.raises(LimitReached, match=r"resets on Monday \d+ \w+ at 09:00"):
        table.spend(table.mara, "nudge")


def test_home_says_what_is_left_and_when_it_resets():
    table = selling(NUDGE)
    client = table.client(table.mara)
    assert "1 of 1 left. Resets when the GM marks" in client.get(table.url("home")).text
    table.spend(table.mara, "nudge")
    page = client.get(table.url("options", table.currency("luck"), table.mara)).text
    assert "Used up. Resets when the GM marks" in page
    assert table.url("spend", table.option("nudge"), table.mara) not in page


def test_lines_with_no_limit_cost_no_query():
    table = selling(replace(NUDGE, limit=0))
    option = table.option("nudge")
    with CaptureQueriesContext(connection) as made:
        assert Limits(table.campaign, None, [option]).allowance(option, table.mara) is None
    assert not made


def test_a_moment_that_resets_a_limit_cannot_be_retired():
    table = selling(NUDGE)
    with pytest.raises(BadInput, match="resets the limit of “Nudge”"):
        moment_rules.retire_moment(by(table.gm), table.campaign.moments.get())


def test_the_give_form_says_what_is_limited():
    table = playing(luck(reasons=(replace(DEED, name="<b>Deed"),)))
    page = table.client(table.gm).get(table.url("give-award", table.currency("luck"))).text
    assert "“&lt;b&gt;Deed” is limited to once for each. That resets as the next session" in page


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("per", [SESSION_START, SESSION_END, "round"])
def test_reading_a_limit_takes_no_longer_for_all_else_that_earlier_nights_held(per):
    def steps(awards_on_the_first_night):
        table = selling(replace(NUDGE, limit_per=per))
        everyone = table.seat(*(f"Guest {n}" for n in range(awards_on_the_first_night)))
        for given in (everyone, [table.mara]):
            session = table.start()
            awards.give_award(by(table.gm), given, table.currency("luck"), amount=1)
            sessions.close_session(by(table.gm), session)
        limits = Limits(table.campaign, table.start(), [table.option("nudge")])
        return steps_taken(lambda: limits.uses)

    few = steps(1)
    assert steps(60) < few + 60


def test_a_second_character_brings_no_second_use_of_the_partys_points():
    table = selling(NUDGE, held_by=HeldBy.PARTY)
    table.spend(table.character(table.mara), "nudge")
    with pytest.raises(LimitReached):
        table.spend(table.character(table.mara, "Ash"), "nudge")
