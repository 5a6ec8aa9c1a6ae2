"""Randomly made economies, and a plain model of one that shares no code with the app."""

from collections import Counter
from dataclasses import replace

from rules import house_rules
from rules.currency import CurrencyRule, OptionRule, Payout, ReasonRule
from rules.moments import MomentRule, Step

MOMENTS = ("scene", "rest")
SHARED = ("party", "gm")
SEATS = range(3)


def random_rules(random):
    holders = ["party", "character", *random.choices(["player", "character", *SHARED], k=2)]
    held_by = {f"c{number}": holder for number, holder in enumerate(holders)}
    standard = house_rules.standard()
    rules = replace(
        standard,
        systems=frozenset(),
        moments=tuple(MomentRule(slug=slug, name=slug) for slug in MOMENTS),
        currencies=(*standard.currencies, *(_currency(random, slug, held_by) for slug in held_by)),
    )
    # By way of a file, which checks them, and must carry every key.
    loaded = house_rules.load(house_rules.dump(rules))
    assert loaded == rules
    return loaded


def _currency(random, slug, held_by):
    is_shared = held_by[slug] in SHARED
    secret = held_by[slug] == "gm" and random.random() < 0.5
    starters = ["gm"] if secret else ["gm", "claim", "request", *["bargain"] * (not is_shared)]
    return CurrencyRule(
        slug=slug,
        name=slug.upper(),
        held_by=held_by[slug],
        secret=secret,
        cap=random.choice([None, 5, 12]),
        start=random.randint(0, 4),
        start_per_player=is_shared and random.random() < 0.5,
        divides_into="c1" if held_by[slug] == "party" else "",
        steps=tuple(_steps(random, is_shared)),
        reasons=tuple(_reason(random, starter) for starter in starters),
        options=tuple(_option(random, f"o{number}", slug, held_by) for number in range(3)),
    )


def _steps(random, is_shared):
    for moment in random.sample([*MOMENTS, "session-start", "session-end"], 3):
        yield Step(
            at=moment,
            does=random.choice(["set", "raise", "lower", "top-up", "trim"]),
            amount=random.choice([1, 2, 4, *["1d4"] * (moment in MOMENTS)]),
            per_player=random.random() < 0.3,
            own=not is_shared and random.random() < 0.4,
        )
        if random.random() < 0.3:
            yield Step(at=moment, does=random.choice(["raise", "lower", "trim"]), amount=3)


def _limit(random):
    if random.random() < 0.5:
        return {}
    return {
        "limit": random.randint(1, 2),
        "limit_per": random.choice([*MOMENTS, "session-start"]),
        "limit_for": random.choice(["each", "table"]),
    }


def _reason(random, starter):
    price = random.randint(0, 3) if starter == "bargain" else 0
    named = {"slug": starter, "name": starter, "started_by": starter}
    return ReasonRule(low=1, high=6, refusal_price=price, **named, **_limit(random))


def _option(random, slug, charged, held_by):
    payouts = []
    for paid in random.sample(list(held_by), random.randint(0, 2)):
        payees = ["other", "everyone", *["buyer"] * (held_by[charged] != "gm")]
        to = held_by[paid] if held_by[paid] in SHARED else random.choice(payees)
        payouts.append(Payout(currency=paid, to=to, amount=random.randint(0, 3)))
    pricing = random.choice(["fixed", "range", "all"])
    return OptionRule(
        slug=slug,
        name=slug,
        pricing=pricing,
        price=random.randint(1, 2),
        max_price=4 if pricing == "range" else None,
        quoted=pricing == "range" and held_by[charged] != "gm" and random.random() < 0.6,
        payouts=tuple(payouts),
        **_limit(random),
    )


class Refused(Exception):
    pass


class Model:
    """Each seat is a number, and stands for a player and their one character.

    A method changes `held` or raises `Refused`. `log` has the marks and uses that stand, in order.
    """

    def __init__(self, rules):
        self.currencies = {each.slug: each for each in rules.currencies if not each.system}
        self.held, self.own, self.log = Counter(), {}, {}
        for currency in self.currencies.values():
            start = currency.start * (len(SEATS) if currency.start_per_player else 1)
            for purse in self.purses(currency):
                self.earn(purse, start)

    def purse(self, currency, seat):
        return currency.slug, currency.held_by if currency.held_by in SHARED else seat

    def purses(self, currency):
        return list(dict.fromkeys(self.purse(currency, seat) for seat in SEATS))

    def earn(self, purse, amount):
        if (cap := self.currencies[purse[0]].cap) is not None:
            amount = min(amount, max(0, cap - self.held[purse]))
        self.held[purse] += amount
        return amount

    def charge(self, purse, amount):
        if amount > self.held[purse]:
            raise Refused
        self.held[purse] -= amount

    def check_limit(self, currency, line, seat):
        used = 0
        for what, who in self.log.values():
            if what == line.limit_per:
                used = 0
            elif what == (currency.slug, line.slug) and (line.limit_for == "table" or who == seat):
                used += 1
        if line.limit and used >= line.limit:
            raise Refused

    def award(self, currency, reason, seat, amount):
        self.check_limit(currency, reason, seat)
        self.earn(self.purse(currency, seat), amount)

    def spend(self, currency, option, seat, price, other):
        self.check_limit(currency, option, seat)
        self.charge(self.purse(currency, seat), price)
        for payout in option.payouts:
            paid = self.currencies[payout.currency]
            if payout.to == "other" and other == seat:
                raise Refused
            one = self.purse(paid, other if payout.to == "other" else seat)
            for purse in self.purses(paid) if payout.to == "everyone" else [one]:
                self.earn(purse, payout.amount or price)

    def divide(self, currency, points):
        heap, into = self.purse(currency, None), self.currencies[currency.divides_into]
        if points > self.held[heap]:
            raise Refused
        if not (given := sum(self.earn(each, points // len(SEATS)) for each in self.purses(into))):
            raise Refused
        self.held[heap] -= given

    def mark(self, moment, face=0):
        for currency in self.currencies.values():
            for purse in self.purses(currency):
                for step in (each for each in currency.steps if each.at == moment):
                    self._step(purse, step, face)

    def _step(self, purse, step, face):
        size, held = face if step.amount == "1d4" else step.amount, self.held[purse]
        size = self.own.get(purse, size) if step.own else size
        size *= len(SEATS) if step.per_player else 1
        target = {
            "set": size,
            "raise": held + size,
            "lower": max(0, held - size),
            "top-up": max(held, size),
            "trim": min(held, size),
        }[step.does]
        self.earn(purse, target - held)
