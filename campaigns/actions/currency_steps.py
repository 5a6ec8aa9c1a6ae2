"""Setting what moments do to a currency, and to one holder of it, as with a character's refresh."""

from dataclasses import replace

from campaigns.actions import access, guards, house_rules, moment_rules
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.events import OWN_AMOUNT
from campaigns.ledger.recording import action
from campaigns.models import Currency, Holder
from campaigns.queries import moments
from rules.currency import MAX_AMOUNT
from rules.errors import BadInput, check_range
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
    """`new_moment` is added if a step is at `NEW_MOMENT`, so that one undo takes both."""
    if new_moment and any(step.at == NEW_MOMENT for step in steps):
        slug = moment_rules.admit(books, new_moment).slug
        steps = tuple(replace(step, at=slug) if step.at == NEW_MOMENT else step for step in steps)
    house_rules.rewrite(books, currency, replace(currency.rule, steps=steps, own_name=own_name))


@action(access.gm, name="set_own_amount")
def set_own_amount(books: Books, holder: Holder, currency: Currency, *, amount: int | None) -> None:
    """None puts back the usual amount. It moves no points until a moment uses it."""
    if (usual := moments.usual_amount(currency)) is None:
        raise BadInput(f"No moment uses a holder's own amount of {currency}.")
    purse = guards.purse_in_play(books, holder, currency)
    name = moments.own_name(currency)
    if amount is not None:
        check_range(name, amount, 0, purse.most or MAX_AMOUNT)
    row, _ = holder.own_amounts.get_or_create(campaign=books.campaign, currency=currency)
    if row.amount != amount:
        before, after = (usual if each is None else each for each in (row.amount, amount))
        draft = books.record(OWN_AMOUNT, f"{name} changed", about=holder, currency=currency)
        draft.event.summary = f"{before} → {after}"
        draft.change(row, amount=amount)
