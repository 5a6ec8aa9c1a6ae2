"""Seats are merged and notes corrected, while points are given, spent and taken back."""

from hypothesis.stateful import invariant, precondition, rule

from campaigns.actions import awards, merges, notes, spending
from campaigns.ledger.events import SEAT_MERGE
from campaigns.queries.chronicle.annals import Annals
from campaigns.queries.viewer import Viewer
from tests.random_play.play import Play, anyone, pick, run, slot


class MergePlay(Play):
    def __init__(self):
        super().__init__()
        self.players += self.table.seat("Mraa", "June")
        self.points = self.table.currency()

    @property
    def closed(self):
        merged = (event for event in self.moves if event.action == SEAT_MERGE)
        return {event.label.split()[-1] for event in merged if self.stands(event)}

    def purse(self, seat):
        return slot(seat, of=self.points)

    @rule(who=anyone)
    def award(self, who):
        seat = pick(self.players, who)
        expect = None if seat.name in self.closed else {self.purse(seat): 7}
        self.play(self.gm, awards.give_award, [seat], self.points, amount=7, expect=expect)

    @rule(who=anyone)
    def spend(self, who):
        seat = pick(self.players, who)
        can_pay = seat.name not in self.closed and self.model[self.purse(seat)] >= 5
        expect = {self.purse(seat): -5} if can_pay else None
        self.play(self.gm, spending.spend, seat, self.table.option("reroll"), expect=expect)

    @rule(who=anyone, whom=anyone)
    def merge(self, who, whom):
        spare, into = pick(self.players, who), pick(self.players, whom)
        held = self.model[self.purse(spare)]
        is_allowed = spare != into and not {spare.name, into.name} & self.closed
        expect = {self.purse(spare): -held, self.purse(into): held} if is_allowed else None
        confirm = ["merge_result"]
        self.play(self.gm, merges.merge_seats, spare, into=into, confirm=confirm, expect=expect)

    @precondition(lambda self: self.moves)
    @rule(which=anyone, words=anyone)
    def correct_a_note(self, which, words):
        self.play(self.gm, notes.correct_note, pick(self.moves, which), note=str(words), expect={})

    @invariant()
    def the_seats_and_the_campaigns_sums_agree_with_the_model(self):
        campaign = self.table.campaign
        assert {seat.name for seat in campaign.players.exclude(merged_into=None)} == self.closed
        flows = Annals(Viewer(campaign.players.select_related("campaign").owner())).flows
        held = sum(self.model[self.purse(seat)] for seat in self.players)
        assert sum(flow.points for flow in flows(self.points.pk)) == held


def test_merging_seats_neither_makes_nor_loses_a_point(db):
    run(MergePlay, games=6, steps=25)
