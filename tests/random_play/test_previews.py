"""Whatever a page shows before a write is what the write then does."""

from collections import Counter
from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from campaigns.actions import awards, house_rules, sessions, sheet_previews, sheets, spending
from campaigns.queries import purses, recaps
from campaigns.queries.prices import preview
from campaigns.queries.sheets import for_session
from campaigns.queries.viewer import Viewer
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.confidence.forms import SpendConfidenceForm
from campaigns.systems.confidence.queries import standings
from campaigns.systems.stories.actions import chapters
from campaigns.systems.stories.queries.stories import sheet_for
from rules.currency import CapAt
from tests.random_play.play import Play, anyone, pick, run, slot
from tests.sheets import LUCK, add_luck
from tests.systems.stories.tale import Tale

marks = st.lists(st.tuples(anyone, st.integers(0, 3)), max_size=12)


class PreviewPlay(Play):
    """Here the preview is the model: `expect` is always what was shown."""

    def __init__(self):
        super().__init__()
        add_luck(self.table)
        self.tale = Tale(self.table)
        self.sessions = [self.table.start()]
        self.tale.close()
        self.chapter = self.tale.story.chapters.get(number=1)

    def post_as_previewed(self, action, sheet, typed, **more):
        cells = sheet.starting_values
        rare = ("on-time", "own-dice", "cleaned-up", "good-sport", "role-play", "holiday")
        offered = [cell for cell in sheet.cells if cell.reason.slug not in rare]
        for which, value in typed:
            cell = pick(offered, which)
            is_counted = cell.reason.is_ranged or cell.reason.repeatable
            cells[cell.name] = value if is_counted else min(value, 1)
        shown = sheet_previews.preview(sheet, cells, **more)
        expect = Counter()
        for (holder, currency), outcome in shown.items():
            assert outcome.held == self.model[slot(holder, of=currency)]
            expect[slot(holder, of=currency)] = outcome.after - outcome.held
        posting = {"version": sheet.version, "cells": cells, "confirm": ["would_owe", "unusual"]}
        self.play(self.gm, action, sheet.occasion, **posting, **more, expect=expect)
        recap = {
            (each.holder, currency): each.points
            for currency, rows in recaps.totals(sheet.occasion).items()
            for each in rows
            if each.points
        }
        assert recap == {purse: each.earned for purse, each in shown.items() if each.earned}

    @rule(which=anyone, typed=marks, unused=st.integers(0, 2))
    def post_a_sessions_sheet(self, which, typed, unused):
        session = self.table.campaign.sessions.get(pk=pick(self.sessions, which).pk)
        self.post_as_previewed(sheets.post_sheet, for_session(session), typed, unused_cards=unused)

    @rule(typed=marks)
    def post_a_chapters_sheet(self, typed):
        self.post_as_previewed(chapters.post_awards, sheet_for(self.chapter), typed)

    @precondition(lambda self: not self.table.campaign.sessions.on_now())
    @rule()
    def start_another_session(self):
        starting = {"gm": self.gm, "present": self.players, "expect": {}}
        made = self.play(self.gm, sessions.start_session, **starting).made
        self.sessions.append(self.table.campaign.sessions.get(pk=made))

    @rule(cap=st.integers(1, 6), cap_at=st.sampled_from(CapAt))
    def move_the_cap(self, cap, cap_at):
        capped = replace(LUCK, cap=cap, cap_at=cap_at)
        self.play(
            self.gm, house_rules.edit_line, self.table.currency("luck"), rule=capped, expect={}
        )

    @rule(which=anyone, amount=st.sampled_from([-2, -1, 1, 4]))
    def change_an_awards_amount(self, which, amount):
        changed = replace(pick(LUCK.reasons, which), low=amount, high=amount)
        line = self.table.reason(changed.slug)
        self.play(self.gm, house_rules.edit_line, line, rule=changed, expect={})

    @rule(who=anyone, slug=st.sampled_from(["player-points", "fortune"]))
    def award(self, who, slug):
        player, currency = pick(self.players, who), self.table.currency(slug)
        expect = {slot(player, of=currency): 6}
        self.play(self.gm, awards.give_award, [player], currency, amount=6, expect=expect)

    @rule(who=anyone, slug=st.sampled_from(["reroll", "trivial-providence", "minor-providence"]))
    def spend(self, who, slug):
        player = pick(self.players, who)
        ((purse, offer),) = [
            (purse, offer)
            for purse in purses.purses(Viewer(player), [player], [])
            for offer in purse.offers
            if offer.option.slug == slug
        ]
        shown = preview(purse.currency, purse.points, offer.price)
        expect = {slot(player, of=purse.currency): -offer.price} if offer.is_within_reach else None
        if receipt := self.play(player, spending.spend, player, offer.option, expect=expect):
            assert receipt.events[0].summary.replace(f" {purse.currency}", "") == shown

    @rule(which=anyone)
    def spend_confidence(self, which):
        part = self.tale.ysolde
        (standing,) = standings(part.story.parts.filter(pk=part.pk))
        if standing.held:
            offered = SpendConfidenceForm(None, standing).fields["points"].widget.choices
            points, shown = pick(offered, which)
            expect = {slot(part, "confidence"): points}
            spent = self.play(
                self.gm, confidence.spend_confidence, part, points=points, expect=expect
            )
            bonus, result = shown.split(" · Confidence ")
            assert f"{bonus} on a roll" in spent.events[0].label
            assert spent.events[0].summary.startswith(f"{result} of")


def test_every_preview_agrees_with_its_result(db):
    run(PreviewPlay, games=5, steps=30)
