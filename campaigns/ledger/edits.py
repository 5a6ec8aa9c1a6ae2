"""An edit writes only what was touched, and asks before it replaces someone else's change.

Each field has three values: what the form showed, what it sent, and what is stored now.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, is_dataclass
from datetime import date
from hashlib import sha256
from typing import Any

from campaigns.ledger.ask import Ask, is_among
from campaigns.ledger.shown import as_text
from rules.errors import Question
from rules.words import figure, listed

KEEP_THEIRS = "keep_theirs"


def _in_words(value: object) -> str:
    if isinstance(value, date):
        return f"{value.day} {value:%b %Y}"
    return figure(value) if isinstance(value, int) else str(value or "")


@dataclass(frozen=True)
class Editable:
    """A stored value that the action's keyword argument `key` replaces."""

    key: Any
    label: str
    stored: object
    words: Callable[[Any], str] = _in_words
    # The argument, a dictionary, dataclass or named tuple, that holds `key`, if it is not one.
    within: str = ""
    # Sending it unchanged is still a choice, as when a GM appoints the guide that a story has.
    is_always_meant: bool = False

    @property
    def name(self) -> str:
        return as_text(self.key)

    def holds(self, value: object) -> bool:
        return as_text(value) == as_text(self.stored)


# Given the ask and the action's first argument, like a permission.
Editables = Callable[[Ask, Any], Iterable[Editable]]


def attributes(**labels: str) -> Editables:
    """For an action whose keyword arguments are named after its first argument's fields."""
    return lambda ask, row: [Editable(key, each, getattr(row, key)) for key, each in labels.items()]


@dataclass(frozen=True)
class Clash:
    label: str
    theirs: str
    yours: str


class ChangedMeanwhile(Question):
    code = "changed_meanwhile"

    def __init__(self, fields: list[tuple[Editable, object]], others: list[Editable]) -> None:
        """`others` changed without a clash. The form still shows their old values."""
        self.lead = "This was changed while you were editing it."
        if others:
            self.lead += f" The change to {listed(f'“{each.label}”' for each in others)} is kept."
        self.clashes = [
            Clash(field.label, field.words(field.stored), field.words(sent))
            for field, sent in fields
        ]
        both = (f"{c.label} is now “{c.theirs}”, and yours is “{c.yours}”." for c in self.clashes)
        super().__init__(" ".join([self.lead, *both]))
        # An answer holds for their values alone, so that one's own can be reworded before saving.
        theirs = ascii([(field.name, as_text(field.stored)) for field, _ in fields])
        pin = sha256(theirs.encode()).hexdigest()[:12]
        self.save_mine, self.keep_theirs = f"{self.code}:{pin}", f"{KEEP_THEIRS}:{pin}"

    @property
    def answers(self) -> dict[str, str]:
        return {self.save_mine: "Save mine", self.keep_theirs: "Keep theirs"}


def merge(
    fields: Iterable[Editable],
    arguments: dict[str, Any],
    shown: Mapping[str, object],
    confirmed: Collection[str],
) -> dict[str, Any] | None:
    """The arguments to write, or None where someone else's change has left nothing to write."""
    sent = [(field, _holder(arguments, field)) for field in fields]
    values = [(field, holder[field.key]) for field, holder in sent if field.key in holder]
    moved = [(f, value) for f, value in values if not f.holds(shown.get(f.name, f.stored))]
    if not moved:
        return arguments
    clashes = [
        (field, value)
        for field, value in moved
        if not field.holds(value)
        and (field.is_always_meant or as_text(value) != as_text(shown[field.name]))
    ]
    kept = [field for field, _ in moved]
    if clashes:
        others = [field for field, value in moved if (field, value) not in clashes]
        question = ChangedMeanwhile(clashes, others)
        if is_among(question.save_mine, confirmed):
            kept = others
        elif not is_among(question.keep_theirs, confirmed):
            raise question
    if all(field in kept or field.holds(value) for field, value in values):
        return None
    for field in kept:
        arguments = _with_stored(arguments, field)
    return arguments


def _holder(arguments: dict[str, Any], field: Editable) -> dict[Any, Any]:
    holder: Any = (arguments.get(field.within) or {}) if field.within else arguments
    if isinstance(holder, dict):
        return holder
    return dict(vars(holder) if is_dataclass(holder) else holder._asdict())


def _with_stored(arguments: dict[str, Any], field: Editable) -> dict[str, Any]:
    stored = {field.key: field.stored}
    if not field.within:
        return arguments | stored
    kind, values = type(arguments[field.within]), _holder(arguments, field) | stored
    return arguments | {field.within: values if kind is dict else kind(**values)}
