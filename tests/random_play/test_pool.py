from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import pool, sessions
from campaigns.models import Account
from campaigns.queries.pool import moves, tokens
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


def test_random_play_with_the_pool(db):
    run(PoolPlay, games=8)
