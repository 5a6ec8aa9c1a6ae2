"""Seeded random play, checked after every step against a plain dictionary of balances.

Each system subclasses `Play` with rules of its own, and so is mixed with undo and resending.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from django.db import transaction
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaigns.actions import corrections
from campaigns.ledger import audit
from campaigns.ledger.ask import Ask
from campaigns.models import Account
from campaigns.models.ledger import OWNER_FIELDS
from rules.errors import Refusal
from tests import selection
from tests.random_play.undoing import button_is_shown, undo_together
from tests.table import Table

# Hypothesis makes its first game as plain as it can, so one would show nothing.
QUICK_GAMES = 2
# An index into whichever list a rule picks from: see `pick`.
# From 100 up, Hypothesis mixes in numbers from whichever modules are loaded, and then one seed
# plays different games alone and in the whole suite.
anyone = st.integers(0, 99)


def pick(things, index):
    things = list(things)
    return things[index % len(things)]


def slot(owner, kind=Account.Kind.CURRENCY, of=None):
    """The model's key for an account. `of` is its currency or its banked option."""
    return owner.pk, str(kind), of and of.pk


def slot_of(account):
    owner = next(filter(None, (getattr(account, f"{name}_id") for name in OWNER_FIELDS)))
    return owner, account.kind, account.currency_id or account.option_id


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.transaction = transaction.atomic()
        self.transaction.__enter__()
        self.table = Table()
        self.gm = self.table.gm
        self.players = [self.table.mara, self.table.jun]
        self.random = Random(selection.PLAY_SEED)
        self.now = None
        self.model = Counter()
        self.moves = {}
        self.undone = set()
        self.sent = []

    def teardown(self):
        try:
            assert audit.mismatches(self.table.campaign) == []
        finally:
            transaction.set_rollback(True)
            self.transaction.__exit__(None, None, None)

    def play(self, player, action, *args, expect, confirm=(), **kwargs):
        """`expect` is `{slot: change}` as the model works it out, or None if it must be refused."""
        ask = replace(Ask.by(player), random=self.random, at=self.now).confirming(*confirm)
        try:
            receipt = action(ask, *args, **kwargs)
        except Refusal:
            if expect is not None:
                raise
            return None
        assert expect is not None, "That should have been refused."
        self.model.update(expect)
        self.remember(receipt)
        self.sent.append((receipt.batch, lambda: action(ask, *args, **kwargs)))
        return receipt

    def remember(self, receipt):
        for event in receipt.events:
            if event.reverses_id:
                assert event.reverses_id not in self.undone
                self.undone.add(event.reverses_id)
            elif not event.is_final:
                self.moves[event] = Counter()
                for entry in event.entries.select_related("account"):
                    self.moves[event][slot_of(entry.account)] += entry.amount

    def stands(self, event):
        return event.pk not in self.undone

    @precondition(lambda self: self.sent)
    @rule(which=anyone)
    def resend(self, which):
        batch, again = pick(self.sent, which)
        receipt = again()
        assert receipt.is_repeat
        assert receipt.batch == batch

    @precondition(lambda self: self.moves)
    @rule(which=anyone, answer=st.sampled_from(["rests_on", "would_owe"]))
    def undo(self, which, answer):
        event = pick(self.moves, which)
        if event.batch.actor not in (None, self.gm) and not event.batch.actor.retired_at:
            button_is_shown(event.batch.actor, event)
        if not button_is_shown(self.gm, event):
            assert not self.stands(event) or self.may_refuse_undo(event)
            return
        if answer == "rests_on":
            receipt = undo_together(self.gm, event)
        else:
            try:
                receipt = corrections.undo_event(Ask.by(self.gm).confirming(answer), event)
            except corrections.RestsOn:
                return
        reversed_ids = {each.reverses_id for each in receipt.events}
        assert event.pk in reversed_ids
        self.remember(receipt)
        for earlier, move in self.moves.items():
            if earlier.pk in reversed_ids:
                assert earlier.number >= event.number or not earlier.currency_id
                self.model.subtract(move)

    def may_refuse_undo(self, event):
        """An edit can be overtaken by a final one, such as a session's end."""
        return "changes" in event.details

    @invariant()
    def the_books_agree_with_the_model(self):
        accounts = self.table.campaign.accounts.all()
        stored = {slot_of(account): account.balance for account in accounts if account.balance}
        assert stored == {key: balance for key, balance in self.model.items() if balance}
        assert all(account.balance >= 0 for account in accounts if not account.currency_id)


def run(machine, games=12, steps=40):
    print(f"To play these games again, set PLAY_SEED={selection.PLAY_SEED}")
    run_state_machine_as_test(
        seed(selection.PLAY_SEED)(machine),
        settings=settings(
            max_examples=QUICK_GAMES if selection.run.is_quick else games,
            stateful_step_count=steps,
            # Shrinking a failed game takes minutes, and 40 steps can be read as they are.
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
