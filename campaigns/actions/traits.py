"""The lines of a character sheet: adding, editing and removing them."""

from dataclasses import dataclass
from typing import Any

from campaigns.actions import access, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import TRAIT_ADD, TRAIT_EDIT, TRAIT_REMOVE
from campaigns.ledger.kinds import AnyKind
from campaigns.ledger.recording import action
from campaigns.models import Account, Character, Trait
from campaigns.queries.characters import Rating
from rules import names, traits
from rules.dice import Dice
from rules.errors import BadInput, check_range
from rules.words import figure, listed, moved

Kind = Trait.Kind
_ONE_EACH = {Kind.AC: traits.NATURAL_AC, Kind.INITIATIVE: traits.INITIATIVE}
_WORDS = {
    "name": "name",
    "start": "starting value",
    "damage_bonus": "damage bonus",
    "damage_dice": "damage dice",
    "threat": "threat range from",
    "multiplier": "multiplier",
}


@dataclass(frozen=True)
class Named:
    """A trait by its name, which need not be on the sheet yet. Only a new one takes `start`."""

    kind: str
    name: str
    start: int = 0


@action(access.acts_for, name="add_trait")
def add_trait(
    books: Books, /, character: Character, kind: str, *, name: str, **numbers: Any
) -> Trait:
    """`numbers` are `start` and a weapon's own fields. A removed trait comes back, checks too."""
    guards.not_retired(character)
    known = find(character, kind, name)
    if known and not known.retired_at and not known.is_possession:
        raise AlreadyDone(f"{character} already has {known}.")
    trait = on_sheet(books, character, Named(kind, name))
    draft = _event(books, trait, TRAIT_ADD, f"Added {trait}")
    numbers = _tidied(trait, numbers)
    if trait.is_possession:
        draft.add(books.account(trait, Account.Kind.RANKS), 1)
    else:
        draft.change(trait, **numbers)
        draft.on_undo(trait, retired_at=books.now)
    return trait


def _its_fields(ask: Ask, trait: Trait) -> list[Editable]:
    return [Editable(key, _WORDS[key].capitalize(), getattr(trait, key)) for key in _fields(trait)]


@action(access.keeps, name="edit_trait", edits=_its_fields)
def edit_trait(books: Books, /, trait: Trait, **fields: Any) -> None:
    """`fields` are `name`, `start` and a weapon's own."""
    _edit(books, trait, fields)


def _its_starts(ask: Ask, character: Character) -> list[Editable]:
    lines = character.traits.filter(retired_at=None)
    return [Editable(trait, trait.name, trait.start, within="starts") for trait in lines]


@action(access.acts_for, name="set_starts", edits=_its_starts)
def set_starts(books: Books, character: Character, *, starts: dict[Trait, int]) -> None:
    for trait, start in starts.items():
        _edit(books, on_sheet(books, character, trait), {"start": start})


@action(access.keeps, name="remove_trait")
def remove_trait(books: Books, trait: Trait) -> None:
    """An item goes one at a time, through its account, so its purchase cannot also be refunded."""
    guards.not_retired(trait.character)
    held = books.account(trait, Account.Kind.RANKS)
    if trait.retired_at or (trait.is_possession and not held.balance):
        raise AlreadyDone(f"{trait} is already off the sheet.")
    if trait.kind in _ONE_EACH:
        raise BadInput(f"Every character has {trait}. Set it to 0 instead.")
    draft = _event(books, trait, TRAIT_REMOVE, f"Removed {trait}")
    if trait.is_possession:
        draft.add(held, -1)
    else:
        draft.change(trait, retired_at=books.now)


def find(character: Character, kind: str, name: str) -> Trait | None:
    """Removed ones too."""
    if kind not in Kind.values:
        raise BadInput(f"A trait is one of: {', '.join(Kind.values)}.")
    alike = character.traits.filter(kind=kind)
    return alike.first() if kind in _ONE_EACH else names.namesake(name, alike)


def on_sheet(books: Books, character: Character, which: Trait | Named) -> Trait:
    """The character's trait, written in if it is new. See `leftovers` for how it goes again."""
    if isinstance(which, Trait):
        if which.character_id != character.pk or which.retired_at:
            raise BadInput(f"{which} is not on {character}'s sheet.")
        which.character = character
        return which
    trait = find(character, which.kind, which.name) or _create(books, character, which)
    if trait.retired_at:
        if not _was_removed(trait):
            # Its writing-in was undone, so what was typed then counts for nothing.
            traits.check_value(which.start, "The starting value")
            trait.start = which.start
        trait.retired_at = None
        trait.save(update_fields=["retired_at", "start"])
    return trait


def rating(books: Books, trait: Trait) -> Rating:
    """As it stands in the open books, with what this request has entered so far."""
    kinds = (Account.Kind.CHECKS, Account.Kind.RANKS, Account.Kind.DAMAGE)
    checks, ranks, damage = (books.account(trait, kind).balance for kind in kinds)
    return Rating(trait, checks, ranks, damage)


def _was_removed(trait: Trait) -> bool:
    removals = trait.character.events.standing().filter(action=TRAIT_REMOVE)
    return removals.filter(details__trait=str(trait.pk)).exists()


def _create(books: Books, character: Character, new: Named) -> Trait:
    if character.traits.count() >= traits.MAX_TRAITS:
        raise BadInput(f"A character has at most {traits.MAX_TRAITS} traits.")
    name = _ONE_EACH.get(Kind(new.kind)) or names.name(new.name)
    traits.check_value(new.start, "The starting value")
    return character.traits.create(
        campaign=books.campaign,
        kind=new.kind,
        name=name[0].upper() + name[1:] if name.isascii() and name.islower() else name,
        start=new.start,
        created_at=books.now,
    )


def _edit(books: Books, trait: Trait, fields: dict[str, Any]) -> None:
    guards.not_retired(trait.character)
    wanted = _tidied(trait, fields)
    if changed := {name: new for name, new in wanted.items() if new != getattr(trait, name)}:
        draft = _event(books, trait, TRAIT_EDIT, f"Changed {trait}")
        draft.event.summary = listed(
            f"{_WORDS[name]} {_moved(getattr(trait, name), new)}" for name, new in changed.items()
        )
        draft.change(trait, **changed)


def _fields(trait: Trait) -> list[str]:
    if trait.is_weapon:
        return list(_WORDS)
    return ["name"] if trait.is_possession else ["name", "start"]


def _tidied(trait: Trait, fields: dict[str, Any]) -> dict[str, Any]:
    tidied = dict(fields)
    for field, value in fields.items():
        if field not in _fields(trait):
            raise BadInput(f"{trait} has no {_WORDS.get(field, field)}.")
        if field == "name":
            tidied[field] = _free_name(trait, value)
        elif field == "damage_dice":
            tidied[field] = _plain_dice(value)
        elif field == "threat":
            check_range("The lowest roll of the threat range", value, *traits.THREATS)
        elif field == "multiplier":
            check_range("The multiplier", value, *traits.MULTIPLIERS)
        else:
            traits.check_value(value, f"The {_WORDS[field]}")
    return tidied


def _plain_dice(typed: str) -> str:
    if not typed.strip():
        return ""
    if (dice := Dice.parse(typed)).modifier:
        raise BadInput(f"Give the dice alone, and {figure(dice.modifier)} as the damage bonus.")
    return str(dice)


def _free_name(trait: Trait, typed: str) -> str:
    name = names.name(typed)
    other = find(trait.character, trait.kind, name)
    if other and other != trait:
        has = "once had" if other.retired_at else "already has"
        raise AlreadyDone(f"{trait.character} {has} {other}. Choose another name.")
    return name


def _moved(before: int | str, after: int | str) -> str:
    if isinstance(before, int) and isinstance(after, int):
        return moved(before, after)
    return f"{before or 'none'} → {after or 'none'}"


def _event(books: Books, trait: Trait, kind: AnyKind, label: str) -> Draft:
    return books.record(kind, label, about=trait.character, details={"trait": str(trait.pk)})
