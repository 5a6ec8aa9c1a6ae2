"""What moments do to a currency. A step may bring its moment with it, so one undo takes both."""

from dataclasses import replace

from campaigns.actions import access, house_rules, moment_rules
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.recording import action
from campaigns.models import Currency
from rules.moments import MomentRule, Step

# Stands for a moment that has no slug yet. No slug can look like it.
NEW_MOMENT = "+"


def _its_steps(ask: Ask, currency: Currency) -> list[Editable]:
    whole = house_rules.editable_keys(ask, currency)
    return [replace(each, within="") for each in whole if each.key in ("steps", "own_name")]


@action(access.gm, name="set_steps", edits=_its_steps)
def set_steps(
    books: Books,
    currency: Currency,
    *,
    steps: tuple[Step, ...],
    own_name: str = "",
    new_moment: MomentRule | None = None,
) -> None:
    """`new_moment` is added if a step is at `NEW_MOMENT`."""
    if new_moment and any(step.at == NEW_MOMENT for step in steps):
        slug = moment_rules.admit(books, new_moment).slug
        steps = tuple(replace(step, at=slug) if step.at == NEW_MOMENT else step for step in steps)
    house_rules.rewrite(books, currency, replace(currency.rule, steps=steps, own_name=own_name))
