"""A campaign's currencies, award reasons and spend options. Each is a line of some table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from campaigns.actions import access, starting_amounts
from campaigns.actions.campaigns import columns_of, copy_currency, open_shared_holder
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import RULES_ADD, RULES_EDIT, RULES_MOVE, RULES_RETIRE, RULES_RETURN
from campaigns.ledger.kinds import AnyKind
from campaigns.ledger.recording import action
from campaigns.models import AwardReason, Currency, Event, SpendOption
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import fixed_fields, names_in, rules_of
from rules import agreement, currency_limits, currency_words, names
from rules.currency import CurrencyRule, LineRule, OptionRule, ReasonRule
from rules.economy_words import NO_NAMES, Names
from rules.errors import BadInput, Refusal

_MOST = {
    Currency: currency_limits.MAX_CURRENCIES,
    AwardReason: currency_limits.MAX_REASONS,
    SpendOption: currency_limits.MAX_OPTIONS,
}
# Later history would not fit the old value, so these have an opposite instead of an undo.
_SHAPING = ("held_by", "effect")
_NAMING = {"steps", "payouts", "limit_per", "divides_into", "usual_award", "usual_spend"}


class FixedByHistory(Refusal):
    code = "fixed_by_history"


@action(access.gm, name="add_currency")
def add_currency(books: Books, rule: CurrencyRule) -> Currency:
    siblings = list(books.campaign.currencies.all())
    rule = replace(rule, slug=_admit(rule, siblings))
    agreement.check_line(rules_of(books.campaign), rule.slug, rule)
    return create_currency(books, rule, _after(siblings))


@action(access.gm, name="add_line")
def add_line(books: Books, currency: Currency, *, rule: ReasonRule | OptionRule) -> Line:
    table = currency.reasons if isinstance(rule, ReasonRule) else currency.options
    siblings: list[Line] = list(table.all())
    rule = replace(rule, slug=_admit(rule, siblings))
    agreement.check_line(rules_of(books.campaign), currency.slug, rule)
    return create_line(books, currency, rule, _after(siblings))


def editable_keys(ask: Ask, line: Line) -> list[Editable]:
    rule, called = line.rule, _names_for(line).unveiled()
    return [
        Editable(
            key,
            currency_words.LABELS[key],
            getattr(rule, key),
            partial(currency_words.setting, key, names=called),
            "rule",
        )
        for key in _edited_values(rule)
    ]


@action(access.gm, name="edit_line", edits=editable_keys)
def edit_line(books: Books, line: Line, *, rule: LineRule) -> None:
    """Takes all that `rule` says, except the slug, the system and whether it is retired."""
    rewrite(books, line, rule)


@action(access.gm, name="retire_line")
def retire_line(books: Books, line: Line) -> None:
    if line.retired:
        raise AlreadyDone(f"“{line}” is already retired.")
    if isinstance(line, Currency) and line.is_built_in:
        raise BadInput(f"{line} comes with its system. Switch that off instead.")
    _require_agreement(books, line, replace(line.rule, retired=True))
    _event(books, RULES_RETIRE, "Retired", line).change(line, retired=True)


@action(access.gm, name="bring_back_line")
def bring_back_line(books: Books, line: Line) -> None:
    if not line.retired:
        raise AlreadyDone(f"“{line}” is already in use.")
    _require_free_name(line.name, list(line.siblings))
    _require_agreement(books, line, replace(line.rule, retired=False))
    draft = _event(books, RULES_RETURN, "Brought back", line)
    draft.change(line, retired=False)
    if isinstance(line, Currency):
        starting_amounts.introduce(books, [line], draft)


@action(access.gm, name="move_line")
def move_line(books: Books, line: Line, step: int) -> None:
    """Swaps it with the line that is shown above it (−1) or below it (+1)."""
    lines: list[Line] = list(line.siblings)
    shown = [index for index, each in enumerate(lines) if each == line or _is_shown(books, each)]
    here = lines.index(line)
    if not 0 <= (place := shown.index(here) + step) < len(shown):
        raise BadInput(f"“{line}” is already {'first' if step < 0 else 'last'}.")
    there = shown[place]
    lines[here], lines[there] = lines[there], lines[here]
    arrange(_event(books, RULES_MOVE, "Moved up" if step < 0 else "Moved down", line), lines)


def create_currency(books: Books, rule: CurrencyRule, position: int) -> Currency:
    currency = copy_currency(books.campaign, rule, position)
    draft = _event(books, RULES_ADD, "Added", currency)
    draft.on_undo(currency, retired=True)
    starting_amounts.introduce(books, [currency], draft)
    return currency


def create_line(
    books: Books, currency: Currency, rule: ReasonRule | OptionRule, position: int
) -> Line:
    table = currency.reasons if isinstance(rule, ReasonRule) else currency.options
    line: Line = table.create(
        campaign=books.campaign, slug=rule.slug, position=position, **values_of(rule)
    )
    _event(books, RULES_ADD, "Added", line).on_undo(line, retired=True)
    return line


def rewrite(books: Books, line: Line, rule: LineRule) -> None:
    """`revise`, for a rule that has yet to be checked."""
    currency_limits.check_line(rule)
    if names.key(rule.name) != names.key(line.name):
        _require_free_name(rule.name, list(line.siblings))
    _require_agreement(books, line, replace(rule, slug=line.slug, retired=line.retired))
    revise(books, line, _edited_values(rule))


def revise(books: Books, line: Line, values: dict[str, Any]) -> None:
    """Records whichever of these values are new."""
    new = {key: value for key, value in values.items() if getattr(line, key) != value}
    if not new:
        return
    for key, why in fixed_fields(line).items():
        if key in new:
            raise FixedByHistory(why)
    # A line's values limit each other, so an edit can be undone only with those after it.
    draft = _event(books, RULES_EDIT, "Changed", line, rests_on=_last_edit(line))
    draft.event.details["line"] = str(line.pk)
    draft.event.is_final = any(key in new for key in _SHAPING)
    called = _names_for(line) if new.keys() & _NAMING else NO_NAMES
    said = (currency_words.change(key, getattr(line, key), new[key], called) for key in new)
    draft.event.summary = "; ".join(said)
    draft.change(line, **new)
    if isinstance(line, Currency):
        open_shared_holder(line)
        if new.keys() & {"start", "start_per_player", "held_by", "retired"}:
            starting_amounts.introduce(books, [line], draft)


def arrange(event: Draft, lines: Sequence[Line]) -> None:
    for position, line in enumerate(lines):
        if line.position != position:
            event.change(line, position=position)


def values_of(rule: LineRule) -> dict[str, Any]:
    return {key: value for key, value in columns_of(rule).items() if key != "slug"}


def _edited_values(rule: LineRule) -> dict[str, Any]:
    return {k: v for k, v in values_of(rule).items() if k not in ("system", "retired")}


def _event(books: Books, kind: AnyKind, verb: str, line: Line, **more: Any) -> Draft:
    if isinstance(line, Currency):
        return books.record(kind, f"{verb}: the currency {line}", currency=line, **more)
    table = "award" if isinstance(line, AwardReason) else "option"
    label = f"{verb}: the {line.currency} {table} “{line}”"
    return books.record(kind, label, currency=line.currency, **more)


def _last_edit(line: Line) -> Event | None:
    currency = line if isinstance(line, Currency) else line.currency
    edits = currency.events.standing().filter(action=RULES_EDIT, details__line=str(line.pk))
    return edits.order_by("-number").first()


def _admit(rule: LineRule, siblings: Sequence[Line]) -> str:
    """Refuses a new line that does not fit its table, or else gives it a slug."""
    currency_limits.check_line(rule)
    _require_free_name(rule.name, siblings)
    if siblings and len(siblings) >= (most := _MOST[type(siblings[0])]):
        raise BadInput(
            f"The limit is {most} {siblings[0]._meta.verbose_name_plural}, retired ones included. "
            "Bring one back and rename it instead."
        )
    return currency_limits.slug_for(rule.slug, {line.slug for line in siblings})


def _require_agreement(books: Books, line: Line, rule: LineRule) -> None:
    currency = line if isinstance(line, Currency) else line.currency
    agreement.check_line(rules_of(books.campaign), currency.slug, rule)


def _names_for(line: Line) -> Names:
    called = names_in(line.campaign)
    if not isinstance(line, Currency):
        return called
    reasons, options = (dict(t.values_list("slug", "name")) for t in (line.reasons, line.options))
    return replace(called, reasons=reasons, options=options)


def _require_free_name(name: str, siblings: Sequence[Line]) -> None:
    if other := names.namesake(name, (line for line in siblings if not line.retired)):
        raise AlreadyDone(f"There is already “{other}” here. Choose another name.")


def _is_shown(books: Books, line: Line) -> bool:
    return line.is_used_in(books.campaign) if isinstance(line, Currency) else not line.retired


def _after(siblings: Sequence[Line]) -> int:
    return max((line.position for line in siblings), default=-1) + 1
