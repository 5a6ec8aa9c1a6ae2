"""Adding, editing and retiring a campaign's own moments."""

from dataclasses import replace
from typing import Any

from campaigns.actions import access, clock
from campaigns.actions.campaigns import columns_of
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import RULES_ADD, RULES_EDIT, RULES_RETIRE, RULES_RETURN
from campaigns.ledger.kinds import AnyKind
from campaigns.ledger.recording import action
from campaigns.models import Moment
from rules import currency_limits, names
from rules.errors import BadInput
from rules.moments import BUILT_IN_MOMENTS, MomentRule
from rules.words import listed

_EDITED = {"name": "Name", "every": "Comes round", "weekday": "Day", "hour": "Hour"}


@action(access.gm, name="add_moment")
def add_moment(books: Books, rule: MomentRule) -> Moment:
    """It gets a free slug, made from the rule's slug or else its name."""
    return admit(books, rule)


def admit(books: Books, rule: MomentRule) -> Moment:
    """`create`, for a rule that has yet to be checked."""
    others = list(books.campaign.moments.all())
    if len(others) >= currency_limits.MAX_MOMENTS:
        raise BadInput(
            f"The limit is {currency_limits.MAX_MOMENTS} moments, retired ones included. "
            "Bring one back and rename it instead."
        )
    taken = {*BUILT_IN_MOMENTS, *(each.slug for each in others)}
    rule = replace(rule, slug=currency_limits.slug_for(rule.slug or rule.name, taken))
    currency_limits.check_moment(rule)
    _require_free_name(books, rule.name)
    return create(books, rule, max((each.position for each in others), default=-1) + 1)


def _its_rule(ask: Ask, moment: Moment) -> list[Editable]:
    return [
        Editable(key, label, getattr(moment, key), str, "rule") for key, label in _EDITED.items()
    ]


@action(access.gm, name="edit_moment", edits=_its_rule)
def edit_moment(books: Books, moment: Moment, *, rule: MomentRule) -> None:
    """Takes all that `rule` says, except the slug and whether it is retired."""
    currency_limits.check_moment(replace(rule, slug=moment.slug))
    if names.key(rule.name) != names.key(moment.name):
        _require_free_name(books, rule.name)
    revise(books, moment, {key: getattr(rule, key) for key in _EDITED})


@action(access.gm, name="retire_moment")
def retire_moment(books: Books, moment: Moment) -> None:
    """The steps that name it stay, and do nothing until it is brought back."""
    if moment.retired:
        raise AlreadyDone(f"“{moment}” is already retired.")
    in_use = {"retired": False, "currency__retired": False}
    tables = books.campaign.reasons, books.campaign.options
    if limited := [
        f"“{line}”"
        for table in tables
        for line in table.filter(limit__gt=0, limit_per=moment.slug, **in_use)
    ]:
        raise BadInput(f"“{moment}” resets the limit of {listed(limited)}. Change that first.")
    _change(books, RULES_RETIRE, "Retired", moment, retired=True)


@action(access.gm, name="bring_back_moment")
def bring_back_moment(books: Books, moment: Moment) -> None:
    if not moment.retired:
        raise AlreadyDone(f"“{moment}” is already in use.")
    _require_free_name(books, moment.name)
    _change(books, RULES_RETURN, "Brought back", moment, retired=False)


def create(books: Books, rule: MomentRule, position: int) -> Moment:
    moment = books.campaign.moments.create(position=position, **columns_of(rule))
    clock.schedule(moment, books.now)
    books.record(RULES_ADD, f"Added: the moment “{moment}”").on_undo(moment, retired=True)
    return moment


def revise(books: Books, moment: Moment, values: dict[str, Any]) -> None:
    """Records whichever of these values are new."""
    if new := {key: value for key, value in values.items() if getattr(moment, key) != value}:
        said = "; ".join(
            f"{label}: {getattr(moment, key)} → {new[key]}"
            for key, label in _EDITED.items()
            if key in new
        )
        _change(books, RULES_EDIT, "Changed", moment, **new).event.summary = said


def _change(books: Books, kind: AnyKind, verb: str, moment: Moment, **values: Any) -> Draft:
    draft = books.record(kind, f"{verb}: the moment “{moment}”")
    draft.change(moment, **values)
    # A new name or place must not skip a mark that has just come due.
    if values.keys() - {"name", "position"}:
        clock.schedule(moment, books.now)
    return draft


def _require_free_name(books: Books, name: str) -> None:
    if other := names.namesake(name, books.campaign.moments.filter(retired=False)):
        raise AlreadyDone(f"There is already a moment called “{other}”. Choose another name.")
