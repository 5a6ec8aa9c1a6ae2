from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from campaigns.actions import awards, gifts, proposals, spending
from campaigns.models import Account
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.fortune.actions import offers, pledges
from campaigns.systems.stories.actions import chapters
from campaigns.systems.stories.queries.stories import sheet_for
from rules.confidence import Rest
from tests.random_play.play import Play, anyone, pick, run, slot
from tests.systems.stories.tale import Tale

ALLOTMENTS = {1: 3, 2: 5}


class StoriesPlay(Play):
    def __init__(self):
        super().__init__()
        self.tale = Tale(self.table)
        self.parts = [self.tale.ysolde, self.tale.ash]
        self.players += [self.tale.priya, self.tale.tomas]
        self.table.campaign.currencies.update(gifts=True)
        self.fortune = self.table.currency("fortune")
        self.bonus, self.minor = map(self.table.option, ["dramatic-bonus", "minor-providence"])
        self.offers, self.calls, self.lines = [], [], {}
        everyone = {self.purse(player): 10 for player in self.players}
        self.play(
            self.gm, awards.give_award, self.players, self.fortune, amount=10, expect=everyone
        )

    def purse(self, player):
        return slot(player, of=self.fortune)

    def can_pay(self, player, points):
        return points * (points + 1) // 2 <= self.model[self.purse(player)]

    def tallies(self, part):
        return slot(part, Account.Kind.CONFIDENCE), slot(part, Account.Kind.FATIGUE)

    def is_running(self):
        return self.table.campaign.stories.running().exists()

    def waits(self, proposal):
        return self.table.campaign.proposals.waiting().filter(pk=proposal.pk).exists()

    def made(self, receipt):
        return [self.table.campaign.proposals.get(pk=receipt.made)] if receipt else []

    @rule(who=anyone, points=st.integers(1, 5))
    def boost_a_roll(self, who, points):
        part = pick(self.parts, who)
        player, choices = part.character.player, {"for": str(part.pk)}
        allowed = self.is_running() and self.can_pay(player, points)
        expect = {self.purse(player): -points} if allowed else None
        self.play(
            player,
            spending.spend,
            player,
            self.bonus,
            points=points,
            choices=choices,
            expect=expect,
        )

    @rule(who=anyone, whom=anyone, points=st.integers(1, 5))
    def offer(self, who, whom, points):
        giver, part = pick(self.players, who), pick(self.parts, whom)
        allowed = (
            self.is_running() and giver != part.character.player and self.can_pay(giver, points)
        )
        terms = {"to": part, "points": points, "option": self.bonus}
        receipt = self.play(giver, offers.offer, giver, **terms, expect={} if allowed else None)
        self.offers += self.made(receipt)

    @precondition(lambda self: self.offers)
    @rule(which=anyone)
    def accept(self, which):
        offer = pick(self.offers, which)
        allowed = (
            self.waits(offer) and self.is_running() and self.can_pay(offer.proposer, offer.price)
        )
        expect = {self.purse(offer.proposer): -offer.price} if allowed else None
        self.play(offer.decider, offers.accept, offer, self.bonus, expect=expect)

    @precondition(lambda self: self.offers)
    @rule(which=anyone)
    def withdraw(self, which):
        offer = pick(self.offers, which)
        self.play(
            offer.proposer, proposals.withdraw, offer, expect={} if self.waits(offer) else None
        )

    @rule(who=anyone, points=st.integers(1, 3))
    def pledge_toward_a_minor(self, who, points):
        mara, pledger = self.table.mara, pick(self.players, who)
        if not self.is_running():
            return
        if not (self.calls and self.waits(self.calls[-1])):
            choices = {"for": str(self.tale.ysolde.pk), "benefit": "vis"}
            asked = self.play(
                mara, pledges.ask_for_help, mara, self.minor, choices=choices, expect={}
            )
            self.calls += self.made(asked)
        call = self.calls[-1]
        shares = {each.player: each.points for each in call.pledges.filter(points__gt=0)}
        shares[pledger] = points
        total, expect = sum(shares.values()), None
        if total < 4 and self.can_pay(pledger, points):
            expect = {}
        if total == 4 and all(self.can_pay(*share) for share in shares.items()):
            expect = {self.purse(player): -share for player, share in shares.items()}
        self.play(pledger, pledges.pledge, pledger, call, points=points, expect=expect)

    @rule(who=anyone, whom=anyone, points=st.integers(1, 8))
    def give(self, who, whom, points):
        giver, taker = pick(self.players, who), pick(self.players, whom)
        allowed = giver != taker and self.model[self.purse(giver)] >= points
        expect = {self.purse(giver): -points, self.purse(taker): points} if allowed else None
        self.play(giver, gifts.give, giver, self.fortune, to=taker, points=points, expect=expect)

    @rule(who=anyone, points=st.integers(1, 2))
    def spend_confidence(self, who, points):
        part = pick(self.parts, who)
        (spent, _), score = self.tallies(part), part.character.confidence_score
        within = points <= min(score, ALLOTMENTS[score] - self.model[spent])
        expect = {spent: points} if within and self.is_running() else None
        self.play(
            part.character.player, confidence.spend_confidence, part, points=points, expect=expect
        )

    @rule(who=anyone)
    def tire(self, who):
        part = pick(self.parts, who)
        expect = {self.tallies(part)[1]: 1} if self.is_running() else None
        self.play(self.tale.priya, confidence.tire, part, expect=expect)

    @rule(length=st.sampled_from([Rest.NIGHT, Rest.DAY_AND_NIGHT]))
    def rest_the_party(self, length):
        expect = {}
        for spent, fatigue in map(self.tallies, self.parts):
            lost = [tally for tally in (fatigue, spent) if self.model[tally]]
            expect |= dict.fromkeys(lost[: 1 if length == Rest.NIGHT else 2], -1)
        expect = expect if expect and self.is_running() else None
        story = self.tale.story
        self.play(
            story.guide, confidence.rest, story, length=length, parts=self.parts, expect=expect
        )

    @rule(which=anyone, size=st.integers(1, 3), ending=st.sampled_from(["chapter", "story"]))
    def post_or_amend_awards(self, which, size, ending):
        chapter = pick(self.table.campaign.chapters.told(), which)
        sheet = sheet_for(chapter)
        expect = Counter({self.purse(player): size for player in self.players[:3]})
        for line in filter(self.stands, self.lines.setdefault(chapter, [])):
            expect.subtract(self.moves[line])
        receipt = self.play(
            self.tale.priya,
            chapters.post_awards,
            chapter,
            version=sheet.version,
            cells={cell.name: size for cell in sheet.cells if cell.reason.routine},
            ending=None if chapter.closed_at else ending,
            confirm=["would_owe"],
            expect=expect,
        )
        self.lines[chapter] += [event for event in receipt.events if event.reason_id]

    @rule()
    def resume(self):
        expect = None if self.is_running() else {}
        self.play(self.tale.priya, chapters.resume_story, self.tale.story, expect=expect)

    @invariant()
    def confidence_keeps_within_its_allotment(self):
        for part in self.parts:
            assert self.model[self.tallies(part)[0]] <= ALLOTMENTS[part.character.confidence_score]

    @invariant()
    def a_running_story_has_exactly_one_open_chapter(self):
        assert self.tale.story.chapters.filter(closed_at=None).count() == self.is_running()


def test_random_play_with_stories(db):
    run(StoriesPlay, games=8)
