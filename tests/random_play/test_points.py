from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from campaigns.actions import awards, corrections, sessions, sheets, spending
from campaigns.models import Account
from campaigns.queries.sheets import for_session
from tests.random_play.play import Play, anyone, pick, run, slot

PRICES = {"reroll": 5, "automatic-20": 10, "banked-20": 20}
LINES = {"on-time": 1, "ride": 5, "gift": 1}


class PointsPlay(Play):
    def __init__(self):
        super().__init__()
        self.points = self.table.currency()
        self.sessions = []
        self.lines = {}

    def purse(self, player):
        return slot(player, of=self.points)

    @rule(who=anyone, amount=st.integers(1, 30))
    def award(self, who, amount):
        player = pick(self.players, who)
        expect = {self.purse(player): amount}
        self.play(self.gm, awards.give_award, [player], self.points, amount=amount, expect=expect)

    @rule(who=anyone, slug=st.sampled_from(sorted(PRICES)))
    def spend(self, who, slug):
        player, option = pick(self.players, who), self.table.option(slug)
        expect = {self.purse(player): -PRICES[slug]}
        if slug == "banked-20":
            expect[slot(player, Account.Kind.BANKED, option)] = 1
        affordable = self.model[self.purse(player)] >= PRICES[slug]
        self.play(player, spending.spend, player, option, expect=expect if affordable else None)

    @rule(who=anyone, amount=st.integers(0, 6))
    def spend_plainly(self, who, amount):
        player, spend = pick(self.players, who), spending.spend_plainly
        is_possible = 1 <= amount <= self.model[self.purse(player)]
        expect = {self.purse(player): -amount} if is_possible else None
        self.play(player, spend, player, self.points, amount=amount, expect=expect)

    @rule(who=anyone)
    def redeem(self, who):
        player, option = pick(self.players, who), self.table.option("banked-20")
        bank = slot(player, Account.Kind.BANKED, option)
        expect = {bank: -1} if self.model[bank] else None
        self.play(player, spending.redeem, player, option, expect=expect)

    @rule(who=anyone, amount=st.integers(-12, 12))
    def correct(self, who, amount):
        player = pick(self.players, who)
        expect = {self.purse(player): amount} if amount else None
        arguments = player, self.points, amount, "Miscounted"
        self.play(self.gm, corrections.adjust, *arguments, confirm=["result"], expect=expect)

    @precondition(lambda self: len(self.sessions) < 2)
    @rule()
    def record_a_session(self):
        day = self.table.campaign.created_at.date()
        receipt = self.play(
            self.gm, sessions.record_session, day=day, gm=self.gm, present=self.players, expect={}
        )
        self.sessions.append(self.table.campaign.sessions.get(pk=receipt.made))

    @precondition(lambda self: self.sessions)
    @rule(which=anyone, values=st.lists(st.integers(0, 3), min_size=6, max_size=6))
    def post_or_amend_a_sheet(self, which, values):
        session = pick(self.sessions, which)
        sheet = for_session(session)
        cells, expect = {}, Counter()
        for cell, value in zip(
            (c for c in sheet.cells if c.reason.slug in LINES), values, strict=False
        ):
            cells[cell.name] = value if cell.reason.slug == "gift" else min(value, 1)
            expect[self.purse(cell.holder)] += cells[cell.name] * LINES[cell.reason.slug]
        for line in filter(self.stands, self.lines.setdefault(session, [])):
            expect.subtract(self.moves[line])
        posting = {"version": sheet.version, "cells": cells, "confirm": ["would_owe"]}
        receipt = self.play(self.gm, sheets.post_sheet, session, **posting, expect=expect)
        self.lines[session] += [event for event in receipt.events if event.reason_id]


def test_random_play_with_player_points(db):
    run(PointsPlay)
