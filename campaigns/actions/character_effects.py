"""Purchases that change a character. Their choices are ids as text, names and a die's faces."""

from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ValidationError

from campaigns.actions import characters, traits
from campaigns.actions.purchases import Effects, Purchase
from campaigns.actions.traits import Named
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.models import Account, Character, Trait
from campaigns.queries.characters import RAISES
from rules import names
from rules.currency import Effect
from rules.currency_limits import parse_gain
from rules.errors import BadInput
from rules.words import listed

R = TypeVar("R", Character, Trait)


def _raise(purchase: Purchase) -> None:
    books, draft = purchase.books, purchase.draft
    trait = _trait_to_raise(purchase, RAISES[Effect(purchase.option.effect)])
    purchase.describe(f"{trait.character}'s {trait}")
    before = traits.rating(books, trait)
    draft.add(books.account(trait, Account.Kind.RANKS), _gain(purchase))
    draft.event.summary += f" · {before} → {traits.rating(books, trait).shown}"


def _trait_to_raise(purchase: Purchase, kind: Trait.Kind) -> Trait:
    picked, name = _picked(purchase, "trait", Trait), purchase.text("name").strip()
    if picked and name:
        raise BadInput(f"Choose a {kind} or name a new one, not both.")
    if (picked and picked.kind != kind) or not (picked or name or kind == Trait.Kind.AC):
        raise BadInput(f"Choose the {kind} to raise.")
    character = picked.character if picked else _recipient(purchase)
    characters.require_own(purchase.books, purchase.holder, character)
    which = picked or Named(kind, name, _start(purchase))
    return traits.on_sheet(purchase.books, character, which)


def _start(purchase: Purchase) -> int:
    """What a trait that is not on the sheet yet stood at before the purchase."""
    try:
        return int(purchase.text("start") or 0)
    except ValueError:
        raise BadInput("The starting value must be a whole number.") from None


def _gain(purchase: Purchase) -> int:
    if isinstance(gain := parse_gain(purchase.option.gain), int):
        return gain
    event = purchase.draft.event
    roll = gain.typed_or_rolled(purchase.choices.get("die"), purchase.books.ask.random)
    event.by_chance = roll.by_app
    event.details["faces"] = list(roll.faces)
    event.summary += f" · {gain} showed {listed(roll.faces)}"
    return roll.total


def _item(purchase: Purchase) -> None:
    character = _recipient(purchase)
    characters.require_own(purchase.books, purchase.holder, character)
    kind = purchase.text("kind") or Trait.Kind.ITEM
    if kind not in Trait.POSSESSIONS:
        raise BadInput("Choose an item or a Gift.")
    item = traits.on_sheet(purchase.books, character, Named(kind, purchase.text("name")))
    purchase.describe(f"{item}, for {character}")
    purchase.draft.add(purchase.books.account(item, Account.Kind.RANKS), 1)


def _on_a_target(fate: Callable[[Books, Draft, Character], None]) -> Callable[[Purchase], None]:
    def effect(purchase: Purchase) -> None:
        target, npc = _picked(purchase, "character", Character), purchase.text("name").strip()
        if bool(target) == bool(npc):
            raise BadInput("Choose one PC, or else name one NPC.")
        if target:
            fate(purchase.books, purchase.draft, target)
        purchase.describe(target or f"{purchase.books.keep_apart(names.name(npc))}, an NPC")

    return effect


def _recipient(purchase: Purchase) -> Character:
    """The one chosen, or else the only one. It is never a guess among several."""
    holder = purchase.holder
    if picked := _picked(purchase, "character", Character):
        return picked
    living = [holder] if isinstance(holder, Character) else holder.characters.in_play()
    if not living:
        raise BadInput(f"{holder} has no living character to buy that for. Make one first.")
    if len(living) > 1:
        raise BadInput(f"Say which of {holder}'s characters that is for: {listed(living)}.")
    purchase.pin("character", living[0])
    return living[0]


def _picked(purchase: Purchase, choice: str, model: type[R]) -> R | None:
    if not (pk := purchase.text(choice)):
        return None
    try:
        return model.objects.get(campaign=purchase.books.campaign, pk=pk)
    except (model.DoesNotExist, ValidationError):
        raise BadInput(f"That {choice} is not in this campaign.") from None


EFFECTS: Effects = {
    **dict.fromkeys(RAISES, _raise),
    Effect.ITEM: _item,
    Effect.KILL: _on_a_target(characters.kill),
    Effect.RESURRECT: _on_a_target(characters.resurrect),
}
