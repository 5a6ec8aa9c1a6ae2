from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from campaigns.actions import awards, characters, proposals, spending, traits
from campaigns.queries.characters import sheets_of
from campaigns.systems.checks import actions as checks
from rules.checks import WeaponBonus
from tests.heroes import ysolde
from tests.random_play.play import Play, anyone, pick, run, slot

STARTS = {"Climb": 6, "Dexterity": 15, "Longsword": 4}
MARKS = {"check": 50, "circled-check": 500, "notch": -500, "circled-notch": -1000}
# The price, the trait and what it gains, with a 4 on the die.
PURCHASES = {
    "stat-1": (30, "Dexterity", 1),
    "stat-1d6": (40, "Dexterity", 4),
    "skill-10": (40, "Climb", 10),
}


class CharactersPlay(Play):
    def __init__(self):
        super().__init__()
        self.hero = ysolde(self.table.mara)
        self.player, self.character = self.hero.player, self.hero.character
        self.traits = {name: self.hero.trait(name) for name in STARTS}
        self.points, self.exp = self.table.currency(), self.table.currency("exp")
        self.purse, self.deaths = slot(self.player, of=self.points), slot(self.character, "deaths")
        self.requests, self.answered = [], set()
        self.edits = []
        self.award(90)

    def held(self, name, kind):
        return self.model[slot(self.traits[name], kind)]

    @rule(amount=st.integers(1, 60))
    def award(self, amount):
        expect = {self.purse: amount}
        self.play(
            self.gm, awards.give_award, [self.player], self.points, amount=amount, expect=expect
        )

    @rule(name=st.sampled_from(sorted(STARTS)), count=st.sampled_from([1, 4, 9, 12]))
    def check(self, name, count):
        on = self.traits[name]
        expect = {slot(on, "checks"): count}
        self.play(
            self.player, checks.record_checks, self.character, on=on, count=count, expect=expect
        )

    @rule(count=st.integers(5, 15))
    def enter_a_batch(self, count):
        tallies = [checks.Tally(self.character, trait, count) for trait in self.traits.values()]
        expect = {slot(trait, "checks"): count for trait in self.traits.values()}
        self.play(self.gm, checks.record_batch, None, tallies=tallies, expect=expect)

    @rule(bonus=st.sampled_from(WeaponBonus))
    def choose(self, bonus):
        sword = self.traits["Longsword"]
        expect = {
            slot(sword, "checks"): -10,
            slot(sword, "ranks" if bonus == "hit" else "damage"): 1,
        }
        waits = self.held("Longsword", "checks") >= 10
        self.play(
            self.player, checks.choose_bonus, sword, bonus=bonus, expect=expect if waits else None
        )

    @rule(name=st.sampled_from(sorted(STARTS)))
    def bank_and_use_a_20(self, name):
        option, on = self.table.option("banked-20"), self.traits[name]
        bank = slot(self.player, "banked", option)
        if self.model[self.purse] >= 20:
            self.play(
                self.player, spending.spend, self.player, option, expect={self.purse: -20, bank: 1}
            )
        can = self.model[bank] and not self.model[self.deaths]
        expect = {bank: -1, slot(on, "checks"): 1} if can else None
        self.play(
            self.player, checks.redeem_20, self.player, option, self.character, on=on, expect=expect
        )

    @rule(mark=st.sampled_from(sorted(MARKS)))
    def give_a_mark(self, mark):
        given = {"reason": self.exp.reasons.get(slug=mark), "confirm": ["would_owe"]}
        expect = {slot(self.character, of=self.exp): MARKS[mark]}
        self.play(self.gm, awards.give_award, [self.character], self.exp, **given, expect=expect)

    @rule()
    def die_or_rise(self):
        is_dead = self.model[self.deaths]
        action = characters.mark_alive if is_dead else characters.mark_dead
        self.play(self.gm, action, self.character, expect={self.deaths: -1 if is_dead else 1})

    @rule(name=st.sampled_from(sorted(STARTS)), start=st.integers(0, 20))
    def edit_a_start(self, name, start):
        receipt = self.play(
            self.player, traits.edit_trait, self.traits[name], start=start, expect={}
        )
        self.edits += [(event, name, start) for event in receipt.events]

    def can_buy(self, slug):
        return self.model[self.purse] >= PURCHASES[slug][0] and not self.model[self.deaths]

    @precondition(lambda self: len(self.requests) < proposals.MAX_WAITING)
    @rule(slug=st.sampled_from(sorted(PURCHASES)))
    def ask(self, slug):
        choices = {"trait": str(self.traits[PURCHASES[slug][1]].pk), "die": 4}
        arguments = self.player, self.table.option(slug)
        expect = {} if self.can_buy(slug) else None
        if receipt := self.play(
            self.player, spending.spend, *arguments, choices=choices, expect=expect
        ):
            request = self.table.campaign.proposals.get(pk=receipt.made)
            self.requests.append((request, receipt.events[0], slug))

    @precondition(lambda self: self.requests)
    @rule(which=anyone, answer=st.sampled_from(["approve", "approve", "decline", "withdraw"]))
    def answer(self, which, answer):
        request, asking, slug = pick(reversed(self.requests), which)
        price, name, gain = PURCHASES[slug]
        waits = request not in self.answered and self.stands(asking)
        if answer == "approve":
            bought = {self.purse: -price, slot(self.traits[name], "ranks"): gain}
            action, expect = spending.approve, bought if waits and self.can_buy(slug) else None
        else:
            action, expect = getattr(proposals, answer), {} if waits else None
        if self.play(
            self.player if answer == "withdraw" else self.gm, action, request, expect=expect
        ):
            self.answered.add(request)

    @invariant()
    def the_sheet_shows_what_the_rules_say(self):
        (sheet,) = sheets_of([self.character])
        shown = {rating.trait.name: rating for rating in sheet.ratings}
        edited = {name: start for event, name, start in self.edits if self.stands(event)}
        for name, start in (STARTS | edited).items():
            tens, rest = divmod(self.held(name, "checks"), 10)
            ranks, waiting = (0, tens) if name == "Longsword" else (tens, 0)
            assert shown[name].value == start + ranks + self.held(name, "ranks")
            assert (shown[name].showing, shown[name].choices_waiting) == (rest, waiting)
        assert shown["Longsword"].damage_bonus == 2 + self.held("Longsword", "damage")


def test_random_play_with_checks_weapons_exp_and_approvals(db):
    run(CharactersPlay, games=6)
