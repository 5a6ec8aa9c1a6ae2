from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from campaigns.models import Account
from campaigns.systems.combat.actions import blows, encounters, hero_saves, initiative
from campaigns.systems.combat.queries.blows import blow_of
from campaigns.systems.combat.queries.initiative import current_round
from tests.random_play.play import Play, anyone, pick, run, slot


class CombatPlay(Play):
    def __init__(self):
        super().__init__()
        self.hero = self.table.character(self.table.mara)
        sheet = {"campaign": self.table.campaign, "start": 10}
        self.quickness = self.hero.traits.create(kind="initiative", name="Initiative", **sheet)
        self.hero.traits.create(kind="stat", name="Charisma", **sheet)
        self.session = self.table.start()
        self.rounds, self.rolls, self.saves, self.blows = [], [], [], []

    def standing(self, events):
        return list(filter(self.stands, events))

    @property
    def has_rolled(self):
        return any(
            roll.rests_on == self.standing(self.rounds)[-1] for roll in self.standing(self.rolls)
        )

    @rule()
    def start_or_go_to_the_next_round(self):
        if after := len(self.standing(self.rounds)):
            self.rounds += self.play(self.gm, initiative.next_round, after=after, expect={}).events
        else:
            self.rounds += self.play(self.gm, encounters.start_combat, expect={}).events

    def roll(self, actor, verb, shown, *args, **more):
        may = self.standing(self.rounds) and not self.has_rolled
        expect = {slot(self.quickness, Account.Kind.CHECKS): int(shown == 20)} if may else None
        if made := self.play(actor, verb, *args, **more, expect=expect):
            self.rolls += made.events

    @rule(face=st.sampled_from([3, 20]))
    def roll_initiative(self, face):
        self.roll(self.table.mara, initiative.roll_initiative, face, self.hero, face=face)

    @rule(face=st.sampled_from([3, 20]))
    def roll_for_several(self, face):
        throws, number = [initiative.Throw(self.hero, face)], len(self.standing(self.rounds))
        self.roll(self.gm, initiative.roll_for_several, face, round_number=number, throws=throws)

    @rule(verb=st.sampled_from([hero_saves.roll_hero_save, hero_saves.restore_hero_save]))
    def save_or_restore(self, verb):
        is_used = len(self.standing(self.saves)) % 2 == 1
        may = is_used == (verb is hero_saves.restore_hero_save)
        if made := self.play(self.gm, verb, self.hero, expect={} if may else None):
            self.saves += made.events

    @rule()
    def strike(self):
        spell = {"attack": "Spark", "percentile": "5"}
        (struck,) = self.play(self.gm, blows.strike_critical, self.hero, **spell, expect={}).events
        self.blows.append((struck, []))

    @precondition(lambda self: self.blows)
    @rule(which=anyone, face=st.sampled_from("14"))
    def roll_damage(self, which, face):
        struck, rolls = pick(self.blows, which)
        faces = [roll.details["faces"] for roll in self.standing(rolls)]
        may = self.stands(struck) and [1] not in faces
        roll = {"rolled": len(faces), "faces": face, "dice": "d4"}
        if made := self.play(
            self.gm, blows.roll_damage, struck, **roll, expect={} if may else None
        ):
            rolls += made.events
        assert blow_of(struck).damage == self.standing(rolls)

    @invariant()
    def the_round_is_the_models(self):
        now = current_round(self.session)
        assert (now.number if now else 0) == len(self.standing(self.rounds))
        assert not now or len(now.countdown) == self.has_rolled


def test_random_play_with_combat(db):
    run(CombatPlay, games=8)
