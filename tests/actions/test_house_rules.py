from dataclasses import replace

import pytest

from campaigns.actions import house_rules, sessions, spending
from campaigns.actions.corrections import RestsOn, undo_batch
from campaigns.actions.house_rules import FixedByHistory
from campaigns.ledger.errors import AlreadyDone, CannotUndo
from campaigns.models import Account
from campaigns.queries.house_rules import rules_of
from rules import currency_limits
from rules.currency import (
    CapAt,
    CurrencyRule,
    Effect,
    HeldBy,
    OptionRule,
    Pricing,
    ReasonRule,
    Refill,
)
from rules.errors import BadInput, NotAllowed, Refusal
from rules.house_rules import economies
from tests.table import by

LUCK = CurrencyRule(slug="luck", name="Luck")
NUDGE = OptionRule(slug="nudge", name="Nudge", price=1)


def add(table, rule=LUCK, **changes):
    made = house_rules.add_currency(by(table.gm), replace(rule, **changes)).made
    return table.campaign.currencies.get(pk=made)


def edit(table, line, **changes):
    line.refresh_from_db()
    return house_rules.edit_line(by(table.gm), line, rule=replace(line.rule, **changes))


def names(lines):
    return [line.slug for line in lines.filter(retired=False)]


def end(table, session):
    sessions.close_session(by(table.gm), session)


def test_a_player_cannot_change_the_rules(table):
    with pytest.raises(NotAllowed):
        house_rules.add_currency(by(table.mara), LUCK)
    with pytest.raises(NotAllowed):
        house_rules.retire_line(by(table.mara), table.option("reroll"))


def test_another_campaigns_line_cannot_be_changed(table):
    elsewhere = type(table)(name="Elsewhere")
    with pytest.raises(NotAllowed):
        house_rules.retire_line(by(table.gm), elsewhere.option("reroll"))


def test_repricing_is_in_history_and_leaves_earlier_spends_as_they_were(table):
    table.give(table.mara, 20)
    earlier = table.spend(table.mara, "reroll")
    label = earlier.label

    (event,) = edit(table, table.option("reroll"), name="Second chance", price=7).events
    table.spend(table.mara, "reroll")

    earlier.refresh_from_db()
    assert (earlier.label, table.balance(table.mara)) == (label, 8)
    assert "Price: 5 → 7" in event.summary


def test_saving_a_line_unchanged_records_nothing(table):
    assert edit(table, table.option("reroll")).events == []


def test_a_slug_outlives_a_rename_and_is_never_given_twice(table):
    luck = add(table)
    edit(table, luck, name="Grit", slug="grit")
    assert (table.currency("luck").name, add(table).slug) == ("Grit", "luck-2")


def test_two_lines_in_use_cannot_share_a_name(table):
    first = add(table)
    with pytest.raises(AlreadyDone):
        add(table, name="luck")
    house_rules.retire_line(by(table.gm), first)
    add(table)
    with pytest.raises(AlreadyDone):
        house_rules.bring_back_line(by(table.gm), first)


@pytest.mark.parametrize(
    "change",
    [
        lambda t: house_rules.add_currency(by(t.gm), LUCK),
        lambda t: house_rules.add_line(by(t.gm), t.currency(), rule=NUDGE),
        lambda t: edit(t, t.reason("ride"), name="A lift", low=2, high=3),
        lambda t: house_rules.retire_line(by(t.gm), t.reason("ride")),
        lambda t: house_rules.move_line(by(t.gm), t.reason("ride"), -1),
    ],
)
def test_every_change_can_be_undone(table, change):
    def in_use():
        return [
            (c.slug, [line for line in (*c.reasons, *c.options) if not line.retired])
            for c in rules_of(table.campaign).currencies
            if not c.retired
        ]

    before = in_use()
    receipt = change(table)
    assert in_use() != before
    undo_batch(by(table.gm), receipt.batch)
    assert in_use() == before


def test_an_edit_is_undone_only_with_later_edits_of_its_line(table):
    luck = add(table, cap=2)
    (raised,) = edit(table, luck, cap=5).events
    edit(table, luck, refill=Refill.SET, refill_amount=4)
    with pytest.raises(RestsOn):
        table.undo(raised)
    table.undo(raised, "rests_on")
    assert table.currency("luck").rule == replace(LUCK, cap=2)


def test_moving_steps_over_retired_lines(table):
    options = table.currency("fortune").options
    first, second, third, fourth = names(options)
    house_rules.retire_line(by(table.gm), table.option(second))
    house_rules.move_line(by(table.gm), table.option(third), -1)
    assert names(options) == [third, first, fourth]
    with pytest.raises(BadInput, match="already first"):
        house_rules.move_line(by(table.gm), table.option(third), -1)


def test_a_retired_option_cannot_be_bought_until_it_is_brought_back(table):
    table.give(table.mara, 5)
    house_rules.retire_line(by(table.gm), table.option("reroll"))
    with pytest.raises(Refusal, match="retired"):
        table.spend(table.mara, "reroll")
    house_rules.bring_back_line(by(table.gm), table.option("reroll"))
    table.spend(table.mara, "reroll")
    assert table.balance(table.mara) == 0


def test_who_holds_a_currency_is_fixed_by_history_and_for_built_ins(table):
    luck = add(table, held_by=HeldBy.CHARACTER)
    (event,) = edit(table, luck, held_by=HeldBy.PLAYER).events
    table.give(table.mara, 1, "luck")
    with pytest.raises(CannotUndo):
        table.undo(event)
    for currency in (luck, table.currency("fortune")):
        with pytest.raises(FixedByHistory):
            edit(table, currency, held_by=HeldBy.CHARACTER)


def test_an_option_that_was_asked_for_keeps_its_effect(table):
    table.give(table.mara, 100)
    table.spend(table.mara, "wish", choices={"name": "A castle"})
    with pytest.raises(FixedByHistory):
        edit(table, table.option("wish"), effect=Effect.KILL)


def test_a_built_in_currency_leaves_only_with_its_system(table):
    with pytest.raises(BadInput, match="Switch that off"):
        house_rules.retire_line(by(table.gm), table.currency())


def test_a_table_has_a_limit(table):
    for number in range(currency_limits.MAX_CURRENCIES - 3):
        add(table, name=f"Luck {number}")
    with pytest.raises(BadInput, match="limit is 20 currencies"):
        add(table)


def test_points_lost_to_a_cap_on_earning_are_a_line_of_the_award(table):
    add(table, cap=3)
    award = table.give(table.mara, 5, "luck")
    assert [entry.amount for entry in award.entries.order_by("pk")] == [5, -2]
    table.undo(award)
    assert table.balance(table.mara, "luck") == 0


def test_a_cap_at_the_sessions_end_waits_for_it(table):
    add(table, cap=3, cap_at=CapAt.SESSION_END, refill=Refill.ADD, refill_amount=2)
    session = table.start()
    table.give(table.mara, 4, "luck")
    assert table.balance(table.mara, "luck") == 6
    end(table, session)
    assert (table.balance(table.mara, "luck"), table.balance(table.jun, "luck")) == (3, 2)


def test_bennies_come_with_each_session_and_go_with_it(table):
    add(table, economies()["bennies"])
    session = table.start(table.mara)
    table.spend(table.mara, "shrug-off")
    assert (table.balance(table.mara, "bennies"), table.balance(table.jun, "bennies")) == (2, 0)
    end(table, session)
    assert table.balance(table.mara, "bennies") == 0


def test_hero_points_start_each_session_at_one_and_cheat_death_with_all(table):
    add(table, economies()["hero-points"])
    table.give(table.jun, 3, "hero-points")
    table.start()
    table.give(table.mara, 2, "hero-points")
    (entry,) = table.spend(table.mara, "cheat-death").entries.all()
    assert (entry.amount, table.balance(table.jun, "hero-points")) == (-3, 1)


def test_a_new_reason_is_on_the_next_award_sheet(table):
    daring = ReasonRule(slug="daring", name="A daring plan", low=1, high=3)
    house_rules.add_line(by(table.gm), add(table), rule=daring)
    table.post(table.start(), {(table.mara, "daring"): 2})
    assert table.balance(table.mara, "luck") == 2


def test_a_ranged_price_keeps_to_its_range_and_the_pyramid(table):
    ranged = replace(NUDGE, pricing=Pricing.RANGE, max_price=5)
    add(table, pyramid=True, options=(ranged,))
    table.give(table.mara, 10, "luck")
    for points, why in ((6, "from 1 to 5"), (5, "Score is 4")):
        with pytest.raises(Refusal, match=why):
            table.spend(table.mara, "nudge", points=points)
    table.spend(table.mara, "nudge", points=4)
    assert table.balance(table.mara, "luck") == 6


def test_a_banked_purchase_that_needs_approval_is_charged_and_banked_then(table):
    add(table, options=(replace(NUDGE, effect=Effect.BANKED, approval=True),))
    table.give(table.mara, 2, "luck")
    table.spend(table.mara, "nudge")
    assert table.balance(table.mara, "luck") == 2
    spending.approve(by(table.gm), table.campaign.proposals.get())
    banked = table.count(table.mara, Account.Kind.BANKED)
    assert (table.balance(table.mara, "luck"), banked) == (1, 1)
