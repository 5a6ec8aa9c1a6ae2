"""The next game and its answers, mixed with undo and resending."""

from datetime import time

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import goals, schedule
from campaigns.queries.savings import wanted_by
from tests.plans import in_days, upcoming
from tests.random_play.play import Play, anyone, pick, run

days = st.integers(2, 4).map(in_days)


class Planning(Play):
    def __init__(self):
        super().__init__()
        self.options = [self.table.option(slug) for slug in ("reroll", "banked-20")]
        # Each event, with what it is about and the value that it gave.
        self.said = []

    def note(self, receipt, subject, value):
        self.said += [(event, subject, value) for event in receipt.events] if receipt else []

    def latest(self, subject):
        values = [v for event, about, v in self.said if about == subject and self.stands(event)]
        return values[-1] if values else None

    @rule(day=days)
    def set_the_game(self, day):
        if day != self.latest("day"):
            receipt = self.play(self.gm, schedule.set_next_game, day=day, at=time(19), expect={})
            self.note(receipt, "day", day)

    @rule(day=days)
    def call_it_off(self, day):
        expect = {} if day == self.latest("day") else None
        self.note(self.play(self.gm, schedule.skip_game, day=day, expect=expect), "day", None)

    @rule(who=anyone, day=days, is_coming=st.booleans())
    def reply(self, who, day, is_coming):
        player, expect = pick(self.players, who), {} if day == self.latest("day") else None
        answer = {"day": day, "is_coming": is_coming, "expect": expect}
        self.note(self.play(player, schedule.reply, player, **answer), (player, day), is_coming)

    @rule(who=anyone, which=anyone)
    def save(self, who, which):
        player, option = pick(self.players, who), pick(self.options, which)
        receipt = self.play(player, goals.save_for, player, option=option, expect={})
        self.note(receipt, player, option.pk)

    @invariant()
    def the_plans_are_the_latest_that_stand(self):
        game, day = upcoming(self.table), self.latest("day")
        assert (game and game.day) == day
        for player in self.players:
            assert (game and game.answers[player]) == self.latest((player, day))
            assert next(iter(wanted_by(player)), None) == self.latest(player)


def test_random_plans(db):
    run(Planning, games=6)
