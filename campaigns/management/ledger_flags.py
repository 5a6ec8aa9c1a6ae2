"""The flags of `import_ledger` that answer a question, read and written."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeVar

from campaigns.files.errors import quoted
from campaigns.files.imports import Preview
from campaigns.files.ledgers import Choices, Doubt, DoubtAbout, KindMeaning, Role, RowRole
from campaigns.files.ledgers.columns import currency_slug
from campaigns.queries.imports import Match, Spelling
from rules.errors import BadInput
from rules.imports import name_key

E = TypeVar("E", bound=StrEnum)


def with_flags(choices: Choices, options: dict[str, Any]) -> Choices:
    roles: dict[str | int, Role] = {}
    currencies: dict[str | int, str] = {}
    for role, header in map(_pair, options["column"]):
        if role.lower() not in list(Role) and choices.slug(role):
            roles[header], currencies[header] = Role.AMOUNT, role
        else:
            roles[header] = _one_of(Role, role, "role")
    named = options["currency"]
    return replace(
        choices,
        currency=currency_slug(named, choices) if named else choices.currency,
        holder=options["holder"],
        roles=roles,
        column_currencies=currencies,
        rows={_row(n): _one_of(RowRole, role, "role") for role, n in map(_pair, options["row"])},
        kinds={
            word: _one_of(KindMeaning, kind, "kind") for kind, word in map(_pair, options["kind"])
        },
        several=options["several"],
        date_order=options["dates"],
        year=options["year"],
        point=options["point"],
        trust=options["trust"],
    )


def accepting(doubts: Iterable[Doubt]) -> str:
    """The flags that give each doubt its proposed answer, ready for a shell."""
    return shlex.join(word for doubt in doubts for word in _accepting(doubt))


def _accepting(doubt: Doubt) -> Iterator[str]:
    if doubt.topic == DoubtAbout.DATE or doubt.is_answered:
        return
    for value in [f"{doubt.proposal}={subject}" for subject in doubt.subjects] or [doubt.proposal]:
        yield from (f"--{doubt.topic}", value)


def matches(preview: Preview, typed: list[str]) -> dict[Spelling, Match]:
    return {s: match for pair in typed for s, match in _matches(preview, *_pair(pair)).items()}


def _matches(preview: Preview, name: str, meant: str) -> dict[Spelling, Match]:
    found: dict[Spelling, Match] = {}
    for spelling in preview.spellings:
        if name_key(spelling.name) == name_key(name):
            holders = _meant(preview, spelling, meant)
            if len(holders) == 1:
                found[spelling] = holders[0]
    if not found:
        raise BadInput(
            f"To match them, {quoted(name)} must be in the file, "
            f"and {quoted(meant)} must be one holder in the campaign or in the file."
        )
    return found


def _meant(preview: Preview, spelling: Spelling, meant: str) -> list[Match]:
    by_id: list[Match] = [
        each for each in preview.roster.of_kind(spelling) if str(each.pk) == meant
    ]
    in_file = [
        preview.same_as(other)
        for other in preview.spellings
        if other.is_character == spelling.is_character and name_key(other.name) == name_key(meant)
    ]
    return by_id or preview.candidates(spelling._replace(name=meant)) or in_file


def _pair(typed: str) -> tuple[str, str]:
    left, _, right = (part.strip() for part in typed.partition("="))
    if not (left and right):
        raise BadInput(f"{quoted(typed)} needs two parts with = between them.")
    return left, right


def _one_of(choices: type[E], typed: str, what: str) -> E:
    try:
        return choices(typed.lower())
    except ValueError:
        raise BadInput(f"{quoted(typed)} is not a {what}. They are {', '.join(choices)}.") from None


def _row(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 9:
        raise BadInput(f"{quoted(typed)} is not the number of a row.")
    return int(typed)
