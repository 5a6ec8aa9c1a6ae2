from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from campaigns.actions import sessions, sheets, spending
from campaigns.queries.sheets import for_session
from campaigns.systems.fate_deck.actions import draws
from campaigns.systems.fate_deck.queries.piles import Piles, hand
from campaigns.systems.special import actions as special
from campaigns.systems.special import queries as specials
from rules.currency import EXPERIENCE
from tests.random_play.play import Play, anyone, pick, run, slot
from tests.systems.fate_deck import cards

DECK = Counter(red=2, green=1)


class FateDeckPlay(Play):
    """The model keeps each draw, play and payout, and knows nothing of the app's queries."""

    def __init__(self):
        super().__init__()
        self.party = [self.table.character(player) for player in self.players]
        self.deck = cards.use(self.table, **DECK)
        self.session = self.table.start()
        self.draws, self.plays, self.payouts = [], [], []
        self.amended_away = set()

    def held(self):
        played = {play.rests_on_id for play in filter(self.stands, self.plays)}
        return [
            draw
            for draw in self.draws
            if self.stands(draw.event)
            and draw.event.session == self.session
            and draw.event_id not in played
        ]

    @rule(who=anyone)
    def natural_1(self, who):
        player, expect = pick(self.players, who), {} if len(self.held()) < DECK.total() else None
        if receipt := self.play(player, draws.draw_from_deck, player, expect=expect):
            self.draws.append(receipt.events[0].draw)

    @precondition(lambda self: self.draws)
    @rule(which=anyone)
    def play_a_card(self, which):
        draw = pick(self.draws[-4:], which)
        expect = {} if draw in self.held() else None
        if receipt := self.play(self.gm, draws.play_card, draw, expect=expect):
            self.plays += receipt.events

    @rule(unused=st.integers(0, 3), then=st.sampled_from(["reopen", "next", "reopen the first"]))
    def post_the_sheet(self, unused, then):
        exp = self.table.currency(EXPERIENCE)
        own = [line for line in self.payouts if line.session == self.session]
        standing = list(filter(self.stands, own))
        latest = {line.character: line for line in own}
        # While the rest of a payout stands, a share that was undone by hand stays undone.
        left_out = {
            character
            for character, line in latest.items()
            if not self.stands(line) and line.pk not in self.amended_away
            if any(each.details["cards"] for each in standing)
        }
        expect = Counter({slot(each, of=exp): 100 * unused for each in set(self.party) - left_out})
        for line in standing:
            expect.subtract(self.moves[line])
        posting = {"version": for_session(self.session).version, "cells": {}, "expect": expect}
        receipt = self.play(
            self.gm, sheets.post_sheet, self.session, unused_cards=unused, **posting
        )
        self.amended_away |= {event.reverses_id for event in receipt.events}
        self.payouts += [event for event in receipt.events if event.once]
        if then == "next":
            self.session = self.table.start()
            return
        if then == "reopen the first":
            self.session = self.table.campaign.sessions.get(number=1)
        self.play(self.gm, sessions.reopen_session, self.session, expect={})

    @invariant()
    def every_card_is_in_exactly_one_place(self):
        held, piles = self.held(), Piles.of(self.deck)
        assert hand(self.session) == held
        assert sorted(piles.held) == sorted((draw.card_id, draw.copy) for draw in held)
        colours = dict(self.deck.cards.values_list("pk", "colour"))
        assert Counter(colours[card] for card, _ in [*piles.held, *piles.played]) <= DECK


class SpecialPlay(Play):
    def __init__(self):
        super().__init__()
        self.mara = self.table.mara
        self.table.give(self.mara, 5000)
        self.purse = slot(self.mara, of=self.table.currency())
        self.model[self.purse] = 5000
        cards.use(self.table, black=4, gold=8)
        self.steps = {}

    @rule(die=st.integers(1, 4))
    def take_the_next_step(self, die):
        making = specials.unfinished(self.table.campaign).first()
        done = list(filter(self.stands, self.steps.get(making, ())))
        if not done:
            option = self.table.option("special-character")
            receipt = self.play(
                self.gm, spending.spend, self.mara, option, expect={self.purse: -50}
            )
            making = receipt.events[0].special
        elif len(done) == 1:
            receipt = self.play(self.mara, special.roll_level, making, die, expect={})
        elif len(done) == 2:
            receipt = self.play(self.mara, special.draw_cards, making, expect={})
        else:
            receipt = self.finish(making)
        self.steps.setdefault(making, []).extend(receipt.events)

    def finish(self, making):
        name, level = f"Hero {len(self.sent)}", making.level
        receipt = self.play(self.mara, special.finish, making, name=name, level=level, expect={})
        character = self.mara.characters.get(name=name)
        exp = slot(character, of=self.table.currency(EXPERIENCE))
        self.model[exp] = {5: 1000, 6: 3000, 7: 3000, 8: 6000}[level]
        return receipt

    @invariant()
    def each_is_as_far_as_its_standing_steps(self):
        made = 0
        for making, steps in self.steps.items():
            done = len(list(filter(self.stands, steps)))
            assert len(specials.cards(making)) == (10 if done >= 3 else 0)
            made += done == 4
        assert self.mara.characters.in_play().count() == made


def test_random_play_conserves_cards(db):
    run(FateDeckPlay, games=4)


def test_random_play_with_special_characters(db):
    run(SpecialPlay, games=3, steps=30)
