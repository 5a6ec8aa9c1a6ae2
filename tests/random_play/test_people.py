"""Seats change hands, names and roles while points are given, spent and taken back."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import awards, roles, seats, spending
from tests.random_play.play import Play, anyone, pick, run, slot


class SeatPlay(Play):
    def __init__(self):
        super().__init__()
        self.points = self.table.currency()
        self.retired = set()
        self.gms = set()

    def when(self, allowed, changes=None):
        return (changes or {}) if allowed else None

    @rule(who=anyone)
    def award(self, who):
        seat = pick(self.players, who)
        expect = self.when(seat not in self.retired, {slot(seat, of=self.points): 7})
        self.play(self.gm, awards.give_award, [seat], self.points, amount=7, expect=expect)

    @rule(who=anyone)
    def spend(self, who):
        seat = pick(self.players, who)
        purse = slot(seat, of=self.points)
        expect = self.when(seat not in self.retired and self.model[purse] >= 5, {purse: -5})
        self.play(self.gm, spending.spend, seat, self.table.option("reroll"), expect=expect)

    @rule(who=anyone)
    def retire(self, who):
        seat = pick(self.players, who)
        self.play(self.gm, roles.retire, seat, expect=self.when(seat not in self.retired))
        self.retired.add(seat)

    @rule(who=anyone)
    def reinstate(self, who):
        seat = pick(self.players, who)
        self.play(self.gm, roles.reinstate, seat, expect=self.when(seat in self.retired))
        self.retired.discard(seat)

    @rule(who=anyone)
    def appoint(self, who):
        seat = pick(self.players, who)
        expect = self.when(seat not in self.retired | self.gms)
        if self.play(self.gm, roles.appoint_gm, seat, expect=expect):
            self.gms.add(seat)

    @rule(who=anyone)
    def step_down(self, who):
        seat = pick(self.players, who)
        self.play(self.gm, roles.step_down, seat, expect=self.when(seat in self.gms))
        self.gms.discard(seat)

    @rule(who=anyone)
    def reissue(self, who):
        seat = pick(self.players, who)
        self.play(self.gm, seats.reissue, seat, expect=self.when(seat not in self.retired))

    @rule(who=anyone, suffix=st.integers(0, 3))
    def rename(self, who, suffix):
        seat = pick(self.players, who)
        self.play(self.gm, seats.rename, seat, f"{seat.name} {suffix}", expect={})

    @invariant()
    def the_seats_agree_with_the_model(self):
        everyone = list(self.table.campaign.players.all())
        assert {seat for seat in everyone if seat.retired_at} == self.retired
        assert {seat for seat in everyone if seat.is_gm} == {self.gm, *self.gms}


def test_changes_of_seat_never_move_a_balance(db):
    run(SeatPlay, games=4, steps=30)
