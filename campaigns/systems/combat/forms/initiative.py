from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, AmountField, DieField, NameField
from campaigns.systems.combat.actions.initiative import Throw
from campaigns.systems.combat.queries.initiative import Fighter, Round
from rules import combat, traits
from rules.combat import MAX_ATTACKS
from rules.dice import D20
from rules.words import listed


@dataclass(frozen=True)
class ThrowLine:
    fighter: Fighter
    face: forms.BoundField
    by_app: forms.BoundField
    attacks: forms.BoundField


class ThrowsForm(ActionForm):
    """A line for each fighter. Whoever's is left blank is still to roll.

    Those who have rolled are read but not shown, so that a resent form means the same, and a
    number typed for someone who has just rolled on their own phone is refused and not dropped.
    """

    round_number = forms.IntegerField(label="The round", widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, now: Round | None, fighters: list[Fighter]) -> None:
        super().__init__(data, initial={"round_number": now and now.number})
        self.lines = [self._add_line(fighter) for fighter in fighters]
        self.waiting = [line for line in self.lines if now and not now.has_rolled(line.fighter.key)]

    def clean(self) -> None:
        for line in self.lines:
            if self._typed(line.face) and self._typed(line.by_app):
                self.add_error(line.face.name, "Type the d20 or let the app roll it, not both.")

    def arguments(self) -> dict[str, Any]:
        return {"round_number": self.cleaned_data["round_number"], "throws": self._throws()}

    def outcome(self) -> str:
        throws = self._throws() if self.is_valid() else []
        typed = listed((throw.who for throw in throws if throw.face), 4, "fighters")
        rolled = listed((throw.who for throw in throws if not throw.face), 4, "fighters")
        said = [
            typed and f"Initiative is in for {typed}.",
            rolled and f"The app rolled for {rolled}.",
        ]
        return " ".join(filter(None, said))

    def _throws(self) -> list[Throw]:
        return [
            Throw(line.fighter.who, self._typed(line.face), self._typed(line.attacks) or 1)
            for line in self.lines
            if self._typed(line.face) or self._typed(line.by_app)
        ]

    def _typed(self, field: forms.BoundField) -> int | None:
        return self.cleaned_data.get(field.name)

    def _add_line(self, fighter: Fighter) -> ThrowLine:
        # An NPC's key is their name, which may hold anything.
        prefix, who = sha256(fighter.key.encode()).hexdigest()[:12], fighter.who
        fields = {
            f"{prefix}-face": _count(f"{who}'s d20", D20.sides),
            f"{prefix}-by-app": forms.BooleanField(label=f"App rolls for {who}", required=False),
            f"{prefix}-attacks": _count(f"{who}'s attacks", MAX_ATTACKS, fighter.attacks),
        }
        for field in fields.values():
            field.widget.attrs["aria-label"] = field.label
        self.fields |= fields
        return ThrowLine(fighter, *(self[name] for name in fields))


def _count(label: str, most: int, initial: int | None = None) -> forms.Field:
    problem = f"{label} must be a number from 1 to {most}."
    return AmountField(
        label=label,
        initial=initial,
        required=False,
        min_value=1,
        max_value=most,
        widget=forms.NumberInput({"inputmode": "numeric"}),
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], problem),
    )


class D20Form(ActionForm):
    face = DieField(D20)


class FirstSaveForm(D20Form):
    """For a hero save by someone whose sheet has no Charisma yet."""

    charisma = AmountField(
        label="Charisma score",
        help_text="The score, not its modifier. It is kept on the sheet.",
        min_value=0,
        max_value=traits.MAX_VALUE,
    )
    field_order = ["charisma"]


class InitiativeForm(D20Form):
    attacks = AmountField(
        label="Attacks this round", initial=1, min_value=1, max_value=combat.MAX_ATTACKS
    )


class NpcForm(InitiativeForm):
    name = NameField(label="NPC, or group of them")
    score = AmountField(label="Initiative score", initial=0)


class DropForm(ActionForm):
    name = NameField(label="NPC")


class RoundForm(ActionForm):
    after = forms.IntegerField(label="The round that has ended", min_value=1)
