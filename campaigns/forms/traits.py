from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, AmountField, NameForm
from campaigns.models import Trait
from rules import traits


class ValueField(AmountField):
    """A number on the sheet. Left blank, it is what its placeholder shows."""

    def __init__(self, *, blank: int = 0, **kwargs: Any) -> None:
        limits = {"min_value": -traits.MAX_VALUE, "max_value": traits.MAX_VALUE}
        super().__init__(**{**limits, "required": False, **kwargs})
        self.blank = self.widget.attrs["placeholder"] = blank

    def clean(self, value: Any) -> int:
        typed: int | None = super().clean(value)
        return self.blank if typed is None else typed


class StartField(AmountField):
    """What a trait that is named in passing stood at. Left blank, it is None."""

    def __init__(self, *, label: str) -> None:
        most = traits.MAX_VALUE
        super().__init__(label=label, min_value=-most, max_value=most, required=False)


def require_score(form: forms.Form, stat: str, field: str = "start") -> None:
    """A new skill can be taken to start at 0, but no stat can."""
    if form.cleaned_data.get(field) is None and not form.has_error(field):
        form.add_error(field, f"{stat} is not on the sheet yet. Type its score so far.")


class TraitForm(NameForm):
    start = ValueField(
        label="Starting value", help_text="Checks and purchases are added on top of this."
    )


class StatForm(TraitForm):
    start = ValueField(
        label="Score",
        help_text="Checks and purchases are added on top of this.",
        blank=traits.AVERAGE_STAT,
    )


class WeaponForm(TraitForm):
    start = ValueField(label="To hit")
    damage_bonus = ValueField(label="Damage bonus")
    damage_dice = forms.CharField(
        max_length=20, required=False, widget=forms.TextInput({"placeholder": "e.g. 1d8"})
    )
    threat = forms.TypedChoiceField(
        label="Threat range",
        coerce=int,
        initial=19,
        choices=[
            (low, f"{low}–20" if low < 20 else "20")
            for low in range(traits.THREATS[1], traits.THREATS[0] - 1, -1)
        ],
    )
    multiplier = forms.TypedChoiceField(
        coerce=int,
        initial=2,
        choices=[(n, f"×{n}") for n in range(traits.MULTIPLIERS[0], traits.MULTIPLIERS[1] + 1)],
    )


def form_for(kind: str) -> type[NameForm]:
    if kind in Trait.POSSESSIONS:
        return NameForm
    if kind == Trait.Kind.STAT:
        return StatForm
    return WeaponForm if kind == Trait.Kind.WEAPON else TraitForm


class StartsForm(ActionForm):
    """Several starting values at once."""

    def __init__(self, data: QueryDict | None, lines: Iterable[Trait]) -> None:
        super().__init__(data)
        named = {f"start-{trait.pk}": trait for trait in lines}
        # A trait that was added since the form opened is not in it, and stays as it is.
        self.lines = {name: trait for name, trait in named.items() if data is None or name in data}
        for name, trait in self.lines.items():
            self.fields[name] = ValueField(label=trait.name, initial=trait.start)

    def arguments(self) -> dict[str, Any]:
        return {"starts": {trait: self.cleaned_data[name] for name, trait in self.lines.items()}}
