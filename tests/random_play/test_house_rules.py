"""A currency whose rules change in mid-play. Each game ends with an export and an import."""

from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import rule

from campaigns.actions import awards, display, house_rules, settings, spending
from campaigns.actions.currency_steps import NEW_MOMENT, set_steps
from campaigns.queries.house_rules import rules_of
from rules.currency import CurrencyRule, OptionRule
from rules.currency_limits import MAX_MOMENTS
from rules.house_rules import dump, load
from rules.moments import Does, MomentRule, Step
from rules.systems import System
from tests.files.archive.portrait import copy_of, portrait
from tests.random_play.play import anyone, pick, run, slot
from tests.random_play.test_points import PointsPlay
from tests.table import by

NUDGE = OptionRule(slug="nudge", name="Nudge", price=2)
LUCK = CurrencyRule(slug="luck", name="Luck", cap=5, options=(NUDGE,))


class HouseRulesPlay(PointsPlay):
    def __init__(self):
        super().__init__()
        house_rules.add_currency(by(self.gm), LUCK)

    def teardown(self):
        try:
            campaign = self.table.campaign
            campaign.refresh_from_db()
            assert portrait(copy_of(campaign)) == portrait(campaign)
            assert load(dump(rules_of(campaign))) == rules_of(campaign)
        finally:
            super().teardown()

    @rule(who=anyone, amount=st.integers(1, 6))
    def earn_luck(self, who, amount):
        player, luck = pick(self.players, who), self.table.currency("luck")
        room = max(0, luck.cap - self.model[slot(player, of=luck)])
        expect = {slot(player, of=luck): min(amount, room)}
        self.play(self.gm, awards.give_award, [player], luck, amount=amount, expect=expect)

    @rule(who=anyone)
    def spend_luck(self, who):
        player, nudge = pick(self.players, who), self.table.option("nudge")
        purse = slot(player, of=nudge.currency)
        may = not nudge.retired and self.model[purse] >= nudge.price
        expect = {purse: -nudge.price} if may else None
        self.play(player, spending.spend, player, nudge, expect=expect)

    @rule(part=st.sampled_from(["currency-luck", "events"]), is_shown=st.booleans())
    def choose_what_the_tv_shows(self, part, is_shown):
        if not self.table.currency("luck").retired:
            self.play(self.gm, display.choose_display, shows={part: is_shown}, expect={})

    @rule(cap=st.integers(1, 9))
    def move_the_cap(self, cap):
        luck = self.table.currency("luck")
        self.play(self.gm, house_rules.edit_line, luck, rule=replace(LUCK, cap=cap), expect={})

    @rule(does=st.sampled_from([Does.RAISE, Does.LOWER]), amount=st.integers(0, 2))
    def set_a_step_at_a_new_moment(self, does, amount):
        count = self.table.campaign.moments.count()
        self.play(
            self.gm,
            set_steps,
            self.table.currency("luck"),
            steps=(Step(at=NEW_MOMENT, does=does, amount=amount),),
            new_moment=MomentRule(slug="", name=f"Rest {count}"),
            expect={} if amount and count < MAX_MOMENTS else None,
        )

    @rule(price=st.integers(0, 4))
    def reprice(self, price):
        nudge, priced = self.table.option("nudge"), replace(NUDGE, price=price)
        self.play(self.gm, house_rules.edit_line, nudge, rule=priced, expect={} if price else None)

    @rule()
    def retire_or_bring_back(self):
        nudge = self.table.option("nudge")
        change = house_rules.bring_back_line if nudge.retired else house_rules.retire_line
        self.play(self.gm, change, nudge, expect={})

    @rule(switch=st.sampled_from([settings.switch_on, settings.switch_off]))
    def switch_the_pool(self, switch):
        self.play(self.gm, switch, System.POOL, expect={})

    @rule(minutes=st.integers(0, 3))
    def change_a_ruling(self, minutes):
        self.play(self.gm, settings.set_ruling, "hoarding_minutes", value=minutes, expect={})


def test_random_play_under_changing_rules_survives_export_and_import(db):
    run(HouseRulesPlay, games=5, steps=30)
