from datetime import timedelta

from django.utils import timezone
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import sessions
from campaigns.models import Account
from campaigns.systems.pool.actions import hoarding
from campaigns.systems.pool.actions import tokens as pool
from campaigns.systems.pool.events import POOL_BREAK, POOL_NPC_ROLL, POOL_PASS, POOL_RESUME
from campaigns.systems.pool.queries.hoarding import hour, npc_count
from campaigns.systems.pool.queries.moves import moves, tokens
from rules.pool import SPENDS, Pool
from tests.random_play.play import Play, anyone, pick, run, slot

FORTUNE_PRICES = {"better-roll": 1, "damage": 1, "lucky-event": 1, "critical": 3}


class PoolPlay(Play):
    def __init__(self):
        super().__init__()
        self.players += self.table.seat("Priya")
        self.begin()

    def begin(self):
        self.session = self.table.start(*self.players)
        self.fortune = slot(self.session, Account.Kind.POOL_FORTUNE)
        self.calamity = slot(self.session, Account.Kind.POOL_CALAMITY)
        self.openings = {}

    @rule(who=anyone, face=st.integers(1, 4))
    def roll(self, who, face):
        player = pick(self.players, who)
        has_rolled = any(each.player == player for each in filter(self.stands, self.openings))
        side, added = (self.fortune, face) if face <= 2 else (self.calamity, face - 2)
        expect = None if has_rolled else {side: added}
        if receipt := self.play(player, pool.roll_opening, player, face=face, expect=expect):
            self.openings[receipt.events[0]] = added

    @rule(who=anyone, slug=st.sampled_from(sorted(FORTUNE_PRICES)))
    def spend_fortune(self, who, slug):
        price = FORTUNE_PRICES[slug]
        self.flip(pick(self.players, who), slug, self.fortune, self.calamity, price, price)

    @rule(slug=st.sampled_from(sorted(SPENDS.keys() - FORTUNE_PRICES)))
    def spend_calamity(self, slug):
        price, flips = 1, 1
        if slug == "enemy-critical":
            price, flips = len(self.players), self.model[self.calamity]
        self.flip(self.gm, slug, self.calamity, self.fortune, price, flips)

    def flip(self, player, slug, side, other, price, flips):
        expect = {side: -flips, other: flips} if self.model[side] >= price else None
        self.play(player, pool.spend_tokens, slug, confirm=["maybe_same_roll"], expect=expect)

    @rule(roll=st.integers(1, 4))
    def now_and_then_start_the_next_session(self, roll):
        if roll == 4:
            self.play(self.gm, sessions.close_session, self.session, expect={})
            self.begin()

    @invariant()
    def the_total_is_what_the_standing_d4s_added(self):
        shown = tokens(moves(self.session))
        assert shown == Pool(self.model[self.fortune], self.model[self.calamity])
        assert shown.total == sum(n for event, n in self.openings.items() if self.stands(event))


class HoardingPlay(PoolPlay):
    """The hour clock, against a stopwatch that goes through what stands one event at a time."""

    def begin(self):
        super().begin()
        self.now = self.now or timezone.now()
        self.roll(0, 2)

    def tonight(self):
        return [e for e in self.moves if e.session_id == self.session.pk and self.stands(e)]

    def stopwatch(self):
        """Minutes that Fortune has gone unspent, passes since then, and whether on a break."""
        run, passes, fortune, on_break, last = timedelta(), 0, 0, False, None
        for event in self.tonight():
            if fortune > 0 and not on_break:
                run += event.at - last
            last, fortune = event.at, fortune + self.moves[event][self.fortune]
            on_break = {POOL_BREAK: True, POOL_RESUME: False}.get(event.action, on_break)
            passes += event.action == POOL_PASS
            if event.action == "pool.fortune" or fortune <= 0:
                run, passes = timedelta(), 0
        if fortune > 0 and not on_break:
            run += self.now - last
        return run // timedelta(minutes=1), passes, on_break

    @rule(minutes=st.sampled_from([1, 29, 60]))
    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)

    @rule(who=anyone, times=st.integers(1, 3))
    def let_rolls_pass(self, who, times):
        for _ in range(times):
            minutes, passes, on_break = self.stopwatch()
            may = minutes >= 60 and passes < 2 and not on_break
            self.play(pick(self.players, who), hoarding.pass_roll, expect={} if may else None)

    @rule(action=st.sampled_from([hoarding.start_break, hoarding.end_break]))
    def break_or_resume(self, action):
        may = self.stopwatch()[2] == (action is hoarding.end_break)
        self.play(self.gm, action, expect={} if may else None)

    @rule(who=anyone)
    def count_an_npc_roll(self, who):
        player = pick([self.gm, self.table.mara], who)
        self.play(player, hoarding.count_npc_roll, expect={} if player == self.gm else None)

    @invariant()
    def the_clock_and_the_count_agree_with_the_model(self):
        shown = hour(moves(self.session), self.now, self.table.campaign.rulings)
        assert (shown.clock.minutes, shown.passes, shown.is_on_break) == self.stopwatch()
        taps = sum(event.action == POOL_NPC_ROLL for event in self.tonight())
        assert npc_count(self.session).rolls == taps


def test_random_play_with_the_pool(db):
    run(PoolPlay, games=6)


def test_random_play_against_hoarding(db):
    run(HoardingPlay, games=6, steps=50)
