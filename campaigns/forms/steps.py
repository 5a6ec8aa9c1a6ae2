"""What moments do to a currency, and a moment of the campaign's own."""

from dataclasses import replace
from typing import Any

from django import forms

from campaigns.actions.currency_steps import NEW_MOMENT
from campaigns.forms.base import ActionForm, AmountField, Chips, NameField
from campaigns.forms.line_forms import LineForm, choices_of, switch
from campaigns.forms.sentences import Sentences
from campaigns.models import Campaign
from rules import currency as rules
from rules.currency_limits import slug_for
from rules.dice import Dice
from rules.economy_checks import MAX_STEPS
from rules.economy_words import DOES, Names
from rules.errors import BadInput
from rules.keys import BadKey
from rules.moments import Every, MomentRule, Weekday

_OF_A_NEW_MOMENT = ("new_moment", "every", "weekday", "hour")
_EVERY = {Every.TAP: "When the GM marks it", Every.DAY: "Every day", Every.WEEK: "Every week"}


class NumberOrDice(forms.CharField):
    def clean(self, value: Any) -> int | str:
        typed = super().clean(value)
        if "d" not in typed.lower():
            number: int | None = AmountField(required=False).clean(typed)
            return number or 0
        try:
            return str(Dice.parse(typed))
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from fault


class MomentTimeForm(ActionForm):
    """When a moment comes."""

    every = Chips(label="It comes", choices=choices_of(_EVERY), initial=Every.TAP.value)
    weekday = forms.ChoiceField(label="On", choices=[(day, day.capitalize()) for day in Weekday])
    hour = forms.TypedChoiceField(
        label="At",
        choices=[(hour, f"{hour:02}:00") for hour in range(24)],
        coerce=int,
        help_text="By the campaign's time zone.",
    )

    def moment_called(self, name: str) -> MomentRule:
        typed = self.cleaned_data
        return MomentRule(
            slug=slug_for(name),
            name=name,
            every=Every(typed["every"]),
            weekday=Weekday(typed["weekday"]),
            hour=typed["hour"],
        )


class MomentForm(MomentTimeForm):
    name = NameField(help_text="Such as New scene, Long rest or Next round.")
    field_order = ["name"]

    def arguments(self) -> dict[str, Any]:
        return {"rule": self.moment_called(self.cleaned_data["name"])}


class StepsForm(LineForm, MomentTimeForm):
    """Any of its steps may be at one new moment, which is named on the same form."""

    kind = rules.CurrencyRule
    in_sight = ("steps", "own_name", *_OF_A_NEW_MOMENT)

    own_name = NameField(
        required=False,
        label="What a holder's own amount is called",
        help_text="Such as Refresh. Once this is saved, you can set each holder's.",
    )
    new_moment = NameField(required=False, label="Name of the new moment")

    def add_prefix(self, field_name: str) -> str:
        """A new moment is part of the steps, so its fields are sent as theirs are."""
        return f"{field_name}-steps" if field_name in _OF_A_NEW_MOMENT else field_name

    def fit(self, campaign: Campaign) -> None:
        self.moment: MomentRule | None = None
        stored = [{"amount": 0} | step for step in self.stored.get("steps", [])]
        self.lists["steps"] = Sentences(
            self, "steps", self._step, stored, noun="Step", most=MAX_STEPS
        )

    def values(self) -> dict[str, Any]:
        typed, steps = self.typed, self.lists["steps"].typed()
        if any(step["at"] == NEW_MOMENT for step in steps):
            if not typed["new_moment"]:
                raise BadKey("new_moment", "Give the new moment a name, such as Long rest.")
            self.moment = self.moment_called(typed["new_moment"])
        return {"steps": steps, "own_name": typed["own_name"]}

    def check_agreement(self, rule: rules.LineRule) -> None:
        """A step names only a moment, and those on offer are there or about to be."""

    @property
    def names(self) -> Names:
        known = super().names
        new = {NEW_MOMENT: self.moment.name} if self.moment else {}
        return replace(known, moments={**known.moments, **new})

    def arguments(self) -> dict[str, Any]:
        kept = {key: getattr(self.rule, key) for key in ("steps", "own_name")}
        return kept | {"new_moment": self.moment}

    def _step(self) -> dict[str, forms.Field]:
        moments = self.moment_choices(step["at"] for step in self.stored.get("steps", []))
        choices = [("", "no moment"), *moments, (NEW_MOMENT, "a new moment…")]
        amount = forms.TextInput({"placeholder": "3 or 1d4", "autocomplete": "off"})
        blanks = {
            "at": forms.ChoiceField(label="At", choices=choices),
            "does": forms.ChoiceField(label="Does", choices=choices_of(DOES)),
            "amount": NumberOrDice(label="Amount", max_length=20, widget=amount),
            "per_player": switch(label="for each player"),
        }
        if self.currency and not self.currency.is_shared:
            blanks["own"] = switch(label="or their own amount")
        return blanks
