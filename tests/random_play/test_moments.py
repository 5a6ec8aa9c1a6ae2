from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import house_rules, moment_rules, moments, spending
from rules.currency import OptionRule
from rules.moments import Does, Step
from tests.economies.tables import SCENE, luck
from tests.random_play.play import Play, anyone, pick, run, slot
from tests.table import by

CAP, LIMIT = 6, 2
NUDGE = OptionRule(slug="nudge", name="Nudge", price=1, limit=LIMIT, limit_per="scene")
STEPS = (
    Step(at="scene", does=Does.TOP_UP, amount=2),
    Step(at="scene", does=Does.RAISE, amount="1d4"),
)


class MomentsPlay(Play):
    def __init__(self):
        super().__init__()
        moment_rules.add_moment(by(self.gm), SCENE)
        house_rules.add_currency(by(self.gm), luck(*STEPS, cap=CAP, options=(NUDGE,)))
        self.luck = self.table.currency("luck")

    def purse(self, player):
        return slot(player, of=self.luck)

    def scenes(self):
        """How often each player has nudged, in each scene that still stands."""
        scenes = [Counter()]
        for event in filter(self.stands, self.moves):
            if event.moment_id:
                scenes.append(Counter())
            elif event.option_id:
                scenes[-1][event.player_id] += 1
        return scenes

    @rule(face=st.integers(1, 4))
    def mark(self, face):
        held = {purse: self.model[purse] for purse in map(self.purse, self.players)}
        expect = {p: min(max(2, had) + face, CAP) - had for p, had in held.items()}
        scene = self.table.campaign.moments.get()
        self.play(self.gm, moments.mark_moment, scene, dice={"luck": str(face)}, expect=expect)

    @rule(who=anyone)
    def nudge(self, who):
        player = pick(self.players, who)
        may = self.model[self.purse(player)] > 0 and self.scenes()[-1][player.pk] < LIMIT
        expect = {self.purse(player): -1} if may else None
        self.play(player, spending.spend, player, self.table.option("nudge"), expect=expect)

    @invariant()
    def no_scene_holds_too_many_nudges(self):
        assert all(times <= LIMIT for scene in self.scenes() for times in scene.values())


def test_random_play_with_moments_and_limits(db):
    run(MomentsPlay)
