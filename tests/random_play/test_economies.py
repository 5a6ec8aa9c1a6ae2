"""Seeded play over randomly made economies, checked after every move against a plain model."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from campaigns.actions import (
    awards,
    bargains,
    characters,
    claims,
    corrections,
    currency_steps,
    divisions,
    moments,
    proposals,
    quotes,
    sessions,
    spending,
)
from campaigns.actions.campaigns import create_campaign
from campaigns.actions.seats import add_players
from campaigns.ledger import audit
from campaigns.ledger.errors import WouldOwe
from campaigns.queries import history
from rules.errors import Refusal
from tests import selection
from tests.random_play.economies import MOMENTS, SEATS, SHARED, Model, Refused, random_rules
from tests.table import by

MOVES = 60


class Game:
    def __init__(self, seed):
        self.random = Random(f"{selection.PLAY_SEED}:{seed}")
        rules = random_rules(self.random)
        self.model, self.campaign = Model(rules), create_campaign("Chance", rules, owner="Rowan")
        self.gm = self.campaign.players.get()
        add_players(by(self.gm), [f"P{seat}" for seat in SEATS])
        self.players = [self.campaign.players.get(name=f"P{seat}") for seat in SEATS]
        for player in self.players:
            characters.create_character(by(player), player, name=f"Hero of {player}")
        self.heroes = [player.characters.get() for player in self.players]
        self.rows = {currency.slug: currency for currency in self.campaign.currencies.all()}
        self.moved, self.sent, self.undoable = {}, [], []
        self.start_session()

    def send(self, expect, player, action, *args, logged=None, **kwargs):
        """Calls `expect` on the model and then the action. They agree, or both refuse."""
        before = self.model.held.copy()
        ask = replace(by(player), random=self.random).confirming("past_the_cap")
        try:
            expect()
        except Refused:
            self.model.held = before
            with pytest.raises(Refusal):
                action(ask, *args, **kwargs)
            return None
        receipt = action(ask, *args, **kwargs)
        self.sent.append(lambda: action(ask, *args, **kwargs))
        for event in receipt.events:
            self.moved[event.pk] = Counter()
            for entry in event.entries.select_related("account__currency"):
                self.moved[event.pk][self.purse_of(entry.account)] += entry.amount
        if logged:
            self.model.log[receipt.events[-1].pk] = logged
            self.undoable.append(receipt.events[-1])
        self.check()
        return receipt

    def ask(self, possible, player, action, *args, **kwargs):
        """A request moves nothing, but is refused if what it asks for would be."""

        def rehearse():
            before = self.model.held.copy()
            possible()
            self.model.held = before

        note = f"Request {len(self.sent)}"
        receipt = self.send(rehearse, player, action, *args, note=note, **kwargs)
        return receipt and self.campaign.proposals.get(pk=receipt.made)

    def purse_of(self, account):
        if account.sharedholder_id:
            return account.currency.slug, account.currency.held_by
        ids = [each.pk for each in (*self.players, *self.heroes)]
        return account.currency.slug, ids.index(account.character_id or account.player_id) % 3

    def check(self):
        accounts = self.campaign.accounts.exclude(balance=0).select_related("currency")
        stored = {self.purse_of(account): account.balance for account in accounts}
        assert stored == {purse: held for purse, held in self.model.held.items() if held}
        assert min(stored.values(), default=0) >= 0

    def pick(self):
        currency = self.random.choice(list(self.model.currencies.values()))
        seat = self.random.choice(SEATS)
        holders = self.heroes if currency.held_by == "character" else self.players
        return currency, seat, holders[seat]

    def start_session(self):
        arguments = {"gm": self.gm, "present": self.players}
        starts = lambda: self.model.mark("session-start")  # noqa: E731
        self.session = self.send(starts, self.gm, sessions.start_session, **arguments).made
        self.model.log[self.session] = ("session-start", None)

    def next_session(self):
        session = self.campaign.sessions.get(pk=self.session)
        self.send(lambda: self.model.mark("session-end"), self.gm, sessions.close_session, session)
        self.start_session()

    def mark(self):
        slug, face = self.random.choice(MOMENTS), self.random.randint(1, 4)
        dice = {
            currency.slug: str(face)
            for currency in self.model.currencies.values()
            if any(step.at == slug and step.amount == "1d4" for step in currency.steps)
        }
        moment, marks = self.campaign.moments.get(slug=slug), lambda: self.model.mark(slug, face)
        self.send(marks, self.gm, moments.mark_moment, moment, dice=dice, logged=(slug, None))

    def set_own_amount(self):
        currency, seat, holder = self.pick()
        if any(step.own for step in currency.steps):
            amount = self.model.own[currency.slug, seat] = self.random.randint(0, 5)
            row = self.rows[currency.slug]
            currency_steps.set_own_amount(by(self.gm), holder, row, amount=amount)

    def earn(self):
        currency, seat, holder = self.pick()
        rule, amount = self.random.choice(currency.reasons), self.random.randint(1, 6)
        row, player = self.rows[currency.slug], self.players[seat]
        reason = row.reasons.get(slug=rule.slug)
        if rule.started_by == "gm" and currency.held_by in SHARED:
            seat, holder = None, self.campaign.shared_holders.get(kind=currency.held_by)
        use = {"logged": ((currency.slug, rule.slug), seat)}

        def pays(points=amount):
            self.model.award(currency, rule, seat, points)

        if rule.started_by == "gm":
            give = awards.give_award
            self.send(pays, self.gm, give, [holder], row, reason=reason, amount=amount, **use)
        elif rule.started_by == "claim":
            self.send(pays, player, claims.claim_award, holder, reason, amount=amount, **use)
        elif rule.started_by == "request":
            if asked := self.ask(pays, player, claims.claim_award, holder, reason, amount=amount):
                self.send(lambda: pays(2), self.gm, claims.approve_claim, asked, amount=2, **use)
        elif offer := self.ask(
            pays, self.gm, bargains.offer_bargain, reason, holder=holder, amount=amount
        ):
            price = self.model.purse(currency, seat), rule.refusal_price
            if self.random.random() < 0.5 or not self.send(
                lambda: self.model.charge(*price),
                *(player, bargains.refuse_bargain, offer),
                logged=("a refusal", seat),
            ):
                self.send(pays, player, bargains.take_bargain, offer, **use)

    def spend(self):
        currency, seat, holder = self.pick()
        rule, other = self.random.choice(currency.options), self.random.choice(SEATS)
        option, player = self.rows[currency.slug].options.get(slug=rule.slug), self.players[seat]
        if currency.held_by == "gm":
            seat, holder, player = None, self.gm, self.gm
        named = self.random.randint(rule.price, 4) if rule.pricing == "range" else None
        held = self.model.held[self.model.purse(currency, seat)]
        price = max(held, rule.price) if rule.pricing == "all" else named or rule.price
        buying, choices = (spending.spend, holder, option), {"to": str(self.players[other].pk)}
        use = {"logged": ((currency.slug, rule.slug), seat)}

        def buys(points=price):
            self.model.spend(currency, rule, seat, points, other)

        if not rule.quoted:
            self.send(buys, player, *buying, points=named, choices=choices, **use)
        elif asked := self.ask(lambda: buys(rule.price), player, *buying, choices=choices):
            self.send(lambda: None, self.gm, quotes.quote, asked, points=price)
            if not self.send(buys, player, quotes.agree_to_quote, asked, **use):
                proposals.withdraw(by(player), asked)

    def divide(self):
        points, rule = self.random.randint(2, 9), self.model.currencies["c0"]
        self.send(
            lambda: self.model.divide(rule, points),
            *(self.random.choice(self.players), divisions.divide, self.rows["c0"]),
            into=self.rows["c1"],
            points=points,
            logged=("a division", None),
        )

    def undo(self):
        if standing := [event for event in self.undoable if event.pk in self.model.log]:
            event = self.random.choice(standing[-6:])
            try:
                receipt = corrections.undo_event(by(self.gm).confirming("rests_on"), event)
            except WouldOwe:
                # An earlier spend may lean on it, once that spend's own source has been undone.
                assert any(
                    self.moved[event.pk][purse] > held for purse, held in self.model.held.items()
                )
                return
            for undone in filter(None, (each.reverses_id for each in receipt.events)):
                self.model.held.subtract(self.moved.pop(undone))
                self.model.log.pop(undone, None)
            assert event.pk not in self.model.log
            for reopened in self.campaign.proposals.waiting():
                proposals.withdraw(by(reopened.proposer), reopened)

    def resend(self):
        assert self.random.choice(self.sent)().is_repeat

    def check_secrets(self):
        secret = [each.name for each in self.model.currencies.values() if each.secret]
        for event in history.as_seen_by(self.players[0], list(self.campaign.events.all())):
            assert not [name for name in secret if name in f"{event.label} {event.summary}"]


WEIGHTS = {
    Game.earn: 8,
    Game.spend: 8,
    Game.undo: 4,
    Game.mark: 3,
    Game.divide: 2,
    Game.resend: 2,
    Game.set_own_amount: 1,
    Game.next_session: 1,
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", [*range(7), 38])
def test_a_random_economy_plays_as_its_plain_model_does(db, seed):
    game = Game(seed)
    for move in game.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=MOVES):
        move(game)
        game.check()
    game.check_secrets()
    assert audit.mismatches(game.campaign) == []
