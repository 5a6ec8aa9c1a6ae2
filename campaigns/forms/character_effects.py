"""What a buyer picks for each purchase that changes a character."""

from typing import Any

from django import forms

from campaigns.forms.base import Chips, DieField, FacesField, NameField, Pick
from campaigns.forms.spending import SpendForm
from campaigns.forms.traits import StartField, require_score
from campaigns.models import Account, Character, Trait, player_of
from campaigns.queries.characters import RAISES, active_character, sheets_of
from rules import traits
from rules.currency import Effect
from rules.currency_limits import parse_gain
from rules.dice import D20, Dice


class OwnCharacterForm(SpendForm):
    only: Character | None = None

    def living(self) -> list[Character]:
        """The buyer's, the active one first."""
        player = player_of(self.holder)
        first = self.holder if isinstance(self.holder, Character) else active_character(player)
        return sorted(player.characters.in_play(), key=lambda character: character != first)

    def ask_whose(self, characters: list[Character], label: str) -> None:
        """Even an only character is named, as the buyer may have another by the approval."""
        if len(characters) > 1:
            self.fields["character"] = Pick(label=label, initial=characters[0])
            self.offer("character", characters)
        elif characters:
            self.only = characters[0]

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        if self.only:
            arguments["choices"]["character"] = str(self.only.pk)
        return arguments


class RaiseForm(OwnCharacterForm):
    def add_choices(self) -> None:
        kind, characters = RAISES[Effect(self.option.effect)], self.living()
        if kind == Trait.Kind.AC:
            self.ask_whose(characters, "For whom?")
        else:
            self._ask_which(kind, characters)
        if isinstance(gain := parse_gain(self.option.gain), Dice):
            self.fields["die"] = _die_field(gain)

    def _ask_which(self, kind: Trait.Kind, characters: list[Character]) -> None:
        sheets = sheets_of(characters)
        labels = {
            rating.trait: f"{sheet.character}: {rating}" if len(characters) > 1 else str(rating)
            for sheet in sheets
            for rating in sheet.of_kind(kind)
        }
        lacks_stats = kind == Trait.Kind.STAT and any(sheet.lacks_stats for sheet in sheets)
        may_be_new = kind == Trait.Kind.SKILL or lacks_stats or not labels
        if labels:
            whose = f" of {characters[0]}'s" if len(characters) == 1 else ""
            self.fields["trait"] = pick = Pick(
                label=f"Which {kind}{whose}?", required=not may_be_new
            )
            pick.offer(labels)
            choices = [(str(trait.pk), label) for trait, label in labels.items()]
            pick.choices = [*choices, ("", "A new one")] if may_be_new else choices
        if may_be_new:
            self.fields["name"] = NameField(label=f"Name of a new {kind}", required=False)
            if lacks_stats:
                self.fields["start"] = StartField(label="The new stat's score so far")
            self.ask_whose(characters, f"Whose is the new {kind}?")

    def clean(self) -> None:
        if "start" in self.fields and (name := self.cleaned_data.get("name")):
            self.cleaned_data["name"] = name = traits.spelled_out(name)
            require_score(self, name)

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        if (start := arguments["choices"].pop("start", None)) is not None:
            arguments["choices"]["start"] = str(start)
        return arguments


class ItemForm(OwnCharacterForm):
    name = NameField(label="What is it called?")
    kind = Chips(
        label="It is",
        choices=[(Trait.Kind.ITEM.value, "A magic item"), (Trait.Kind.GIFT.value, "A Gift")],
        initial=Trait.Kind.ITEM,
    )

    def add_choices(self) -> None:
        self.ask_whose(self.living(), "For whom?")


class TargetForm(SpendForm):
    def add_choices(self) -> None:
        if targets := self.targets():
            self.fields["character"] = Pick(label="Who?", required=False, initial="")
            self.offer("character", targets, blank="An NPC")
        self.fields["name"] = NameField(label="The NPC's name", required=False)

    def targets(self) -> list[Character]:
        return list(self.viewer.campaign.characters.in_play().filter(player__retired_at=None))


class ResurrectForm(TargetForm):
    def targets(self) -> list[Character]:
        dead = self.viewer.campaign.characters.filter(
            accounts__kind=Account.Kind.DEATHS, accounts__balance=1
        )
        return list(dead.filter(retired_at=None, player__retired_at=None))


def _die_field(dice: Dice) -> forms.Field:
    if dice.count == 1 and dice.sides <= D20.sides:
        return DieField(dice)
    return FacesField(f"What did the {dice} show?")
