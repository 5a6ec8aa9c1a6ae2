"""Claims, bargains, quotes and votes, mixed with undo and resending."""

from collections import Counter

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from campaigns.actions import answers, bargains, claims, quotes, spending, votes
from campaigns.queries.sheets import for_session
from tests import starters
from tests.random_play.play import Play, anyone, pick, run, slot

amounts = st.integers(0, 6)


class Starting(Play):
    def __init__(self):
        super().__init__()
        table = self.table
        self.players += table.seat("Ada")
        self.session, self.points = table.start(*self.players), table.currency()
        self.awards = {way: starters.award(table, way, way) for way in ("claim", "request")}
        self.compel = starters.award(table, "bargain", "compel", refusal_price=2)
        self.favour, self.best = starters.favour(table), starters.put_to_the_vote(table)
        # By request: the event that made it, and those that priced and answered it.
        self.asked, self.prices, self.answered = {}, [], []
        self.votes = []

    def purse(self, player):
        return slot(player, of=self.points)

    def ask(self, *args, **kwargs):
        if receipt := self.play(*args, **kwargs):
            self.asked[starters.made(receipt)] = receipt.events[0]

    def waits(self, request):
        answers_given = (event for each, event in self.answered if each == request)
        return self.stands(self.asked[request]) and not any(map(self.stands, answers_given))

    def price(self, request):
        if request.kind != "quote":
            return request.price
        prices = [n for each, event, n in self.prices if each == request and self.stands(event)]
        return prices[-1] if prices else 0

    @rule(who=anyone, amount=amounts)
    def claim_at_once(self, who, amount):
        player = pick(self.players, who)
        expect = {self.purse(player): amount} if 1 <= amount <= 5 else None
        award = self.awards["claim"]
        self.play(player, claims.claim_award, player, award, amount=amount, expect=expect)

    @rule(who=anyone, amount=st.integers(1, 5), way=st.sampled_from(["claim", "bargain", "quote"]))
    def start_a_request(self, who, amount, way):
        player = pick(self.players, who)
        if sum(map(self.waits, self.asked)) >= 10:
            return
        if way == "claim":
            award = self.awards["request"]
            self.ask(player, claims.claim_award, player, award, amount=amount, expect={})
        elif way == "bargain":
            offer = {"holder": player, "amount": amount}
            self.ask(self.gm, bargains.offer_bargain, self.compel, **offer, expect={})
        else:
            expect = {} if self.model[self.purse(player)] >= 1 else None
            self.ask(player, spending.spend, player, self.favour, expect=expect)

    @precondition(lambda self: any(each.kind == "quote" for each in self.asked))
    @rule(which=anyone, points=amounts)
    def quote(self, which, points):
        request = pick((each for each in self.asked if each.kind == "quote"), which)
        expect = {} if self.waits(request) and points not in (0, self.price(request)) else None
        if receipt := self.play(self.gm, quotes.quote, request, points=points, expect=expect):
            self.prices.append((request, receipt.events[0], points))

    @precondition(lambda self: self.asked)
    @rule(which=anyone, says_yes=st.booleans())
    def answer(self, which, says_yes):
        request = pick(self.asked, which)
        purse, price = self.purse(request.player), self.price(request)
        is_the_gms = request.kind == "claim" or not price
        if says_yes:
            action, change = answers.yes_to(request), -price if request.kind == "quote" else price
        else:
            action, change = answers.no_to(request), -request.refusal_price
        is_paid_for = change >= 0 or self.model[purse] + change >= 0
        works = self.waits(request) and is_paid_for and (price or not says_yes)
        by, expect = self.gm if is_the_gms else request.player, {purse: change} if works else None
        if receipt := self.play(by, action, request, expect=expect, confirm=["amount_changed"]):
            self.answered.append((request, receipt.events[0]))

    @rule(who=anyone, whom=anyone)
    def vote(self, who, whom):
        voter, choice = pick(self.players, who), pick(self.players, whom)
        expect = None if voter == choice else {}
        receipt = self.play(voter, votes.vote, voter, self.best, choice=choice, expect=expect)
        self.votes += [(event, voter, choice) for event in receipt.events] if receipt else []

    @invariant()
    def each_request_waits_if_it_stands_unanswered(self):
        waiting = {each: each.price for each in self.table.campaign.proposals.waiting()}
        assert waiting == {each: self.price(each) for each in self.asked if self.waits(each)}

    @invariant()
    def the_tally_counts_each_players_latest_vote(self):
        latest = {voter: choice for event, voter, choice in self.votes if self.stands(event)}
        assert for_session(self.session).tallies[0].counts == Counter(latest.values())


def test_random_claims_bargains_quotes_and_votes(db):
    run(Starting, games=6)
