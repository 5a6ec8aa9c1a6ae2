"""Loading a rules file as a page does: rehearsed, shown, and done only after a yes."""

from collections.abc import Sequence

from campaigns.actions import access, settings
from campaigns.ledger.books import Books
from campaigns.ledger.errors import ShownFirst
from campaigns.ledger.recording import action
from campaigns.models import Campaign
from campaigns.queries.house_rules import rules_of
from rules import rule_changes
from rules.currency import CurrencyRule
from rules.house_rules import HouseRules, standard
from rules.moments import MomentRule
from rules.rule_changes import RuleChanges
from rules.rulings import Rulings
from rules.systems import System

_ONLY_STANDARD = "This file has no rules of its own, so it puts back the standard ones."
_NO_UNDO = "Undo cannot take this back, because it changes who holds points or what an option buys."


class RulesWouldChange(ShownFirst):
    code = "rules_would_change"
    answer = "Load it"
    lead = "Nothing has changed yet. Check what the file would do, and then load it."

    def __init__(self, changes: RuleChanges) -> None:
        self.changes = changes
        super().__init__(self.lead)

    @property
    def all_shown(self) -> str:
        return ascii(self.changes)


@action(access.gm, name="load_rules_as_shown")
def load_rules_as_shown(
    books: Books,
    *,
    systems: list[System],
    rulings: Rulings,
    currencies: Sequence[CurrencyRule],
    moments: Sequence[MomentRule] = (),
) -> None:
    """`settings.load_rules`, once the asker has agreed to exactly what it will change."""
    rules = HouseRules(frozenset(systems), rulings, tuple(currencies), tuple(moments))
    changes = rehearse(books, rules)
    if rules == standard():
        changes.warnings.insert(0, _ONLY_STANDARD)
    if changes.by_heading:
        books.confirm(RulesWouldChange(changes))
    settings.play_by(books, rules)


def rehearse(books: Books, rules: HouseRules) -> RuleChanges:
    before = rules_of(books.campaign)
    with books.rehearsal() as trial:
        settings.play_by(trial, rules)
        after = rules_of(Campaign.objects.get(pk=books.campaign.pk))
    changes = rule_changes.between(before, after)
    if any(draft.event.is_final for draft in trial.drafts):
        changes.warnings.append(_NO_UNDO)
    return changes
