from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import (
    ActionForm,
    AmountField,
    Chips,
    FacesField,
    NameField,
    Pick,
)
from campaigns.models import Character, Trait
from campaigns.systems.combat.queries.blows import Blow, usual_damage
from rules import combat


def _weapons(character: Character) -> list[Trait]:
    return list(character.traits.filter(kind=Trait.Kind.WEAPON, retired_at=None).order_by("name"))


class PercentileForm(ActionForm):
    percentile = FacesField("What did the d% show?", "01 to 99, or 00.", keyboard="numeric")


class CriticalForm(PercentileForm):
    weapon = Pick(label="With a weapon", required=False)
    spell = NameField(label="Or with a spell, named", required=False)
    field_order = ["weapon", "spell"]

    def __init__(self, data: QueryDict | None, character: Character, *, earns_checks: bool) -> None:
        """Where a weapon's natural 20 earns a check, its critical starts from that check."""
        super().__init__(data)
        weapons = [] if earns_checks else _weapons(character)
        self.offer("weapon", weapons)
        if not weapons:
            del self.fields["weapon"]
            self.fields["spell"].label = (
                "Which spell?" if earns_checks else "Which weapon or spell?"
            )

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return {
            "attack": typed["spell"] or typed.get("weapon") or "",
            "percentile": typed["percentile"],
        }


class WellPlacedForm(ActionForm):
    weapon = Pick(label="With which weapon?")

    def __init__(self, data: QueryDict | None, character: Character) -> None:
        self.weapons = _weapons(character)
        super().__init__(data, initial={"weapon": self.weapons[0] if self.weapons else None})
        self.offer("weapon", self.weapons, label=lambda w: f"{w} ({w.threat}–20, ×{w.multiplier})")


class DamageForm(ActionForm):
    rolled = forms.IntegerField(widget=forms.HiddenInput)
    dice = forms.CharField(
        label="Damage dice",
        max_length=20,
        required=False,
        widget=forms.TextInput({"placeholder": "d8 or 2d6"}),
    )
    bonus = AmountField(label="Bonus, added last", required=False)
    faces = FacesField("What did the dice show?")

    def __init__(self, data: QueryDict | None, blow: Blow) -> None:
        dice, bonus = usual_damage(blow)
        super().__init__(data, initial={"rolled": len(blow.damage), "dice": dice, "bonus": bonus})
        self.fields["dice"].required = not blow.dice
        if blow.damage:
            self.fields["dice"].widget = forms.HiddenInput()
            self.fields["bonus"].widget = forms.HiddenInput()


class HitForm(ActionForm):
    attacker = Chips(
        label="Who attacks?", choices=[("pc", "A PC"), ("npc", "An NPC")], initial="pc"
    )
    total = AmountField(label="Attack roll")
    armour_class = AmountField(label="Armour class")

    def verdict(self) -> str:
        if not self.is_valid():
            return ""
        total, armour_class = self.cleaned_data["total"], self.cleaned_data["armour_class"]
        hits = combat.pc_hits if self.cleaned_data["attacker"] == "pc" else combat.npc_hits
        return "A hit." if hits(total, armour_class) else "A miss."
