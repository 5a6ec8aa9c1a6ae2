"""A currency, an award reason or a spend option. The rarer switches are folded away."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from campaigns import registry
from campaigns.forms.base import ActionForm, AmountField, Chips, NameField
from campaigns.models import AwardReason, Campaign, Currency, SpendOption
from campaigns.models.currencies import Line
from campaigns.queries.house_rules import fixed_fields
from campaigns.registry.game_system import WhileOff
from rules import currency as rules
from rules import currency_limits as limits
from rules import keys, names
from rules.currency import Effect
from rules.currency_words import CHOICES, LABELS
from rules.errors import BadInput


def _chips(key: str, help_text: str = "") -> forms.ChoiceField:
    choices = [(str(choice), words) for choice, words in CHOICES[key].items()]
    return Chips(choices=choices, initial=choices[0][0], help_text=help_text)


def _switch(help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(required=False, help_text=help_text)


def _is_listed(effect: Effect, campaign: Campaign) -> bool:
    needed = registry.switch_needed(effect, WhileOff.UNLISTED, WhileOff.HIDDEN)
    return needed is None or campaign.uses(needed)


class LineForm(ActionForm):
    kind: ClassVar[type[rules.LineRule]]
    folded: tuple[str, ...]

    name = NameField()

    def __init__(self, data: QueryDict | None, campaign: Campaign, line: Line | None = None):
        super().__init__(data)
        for key, field in self.fields.items():
            field.label = LABELS[key]
        if line:
            self.initial = {key: getattr(line, key) for key in self.fields}
            for key, why in fixed_fields(line).items():
                # If it was still open when the form was shown, the action says why it is not now.
                self.fields[key].disabled, self.fields[key].help_text = key not in self.data, why
        self.fit(campaign)

    def fit(self, campaign: Campaign) -> None:
        """Adapts the fields to the campaign, and to the line as it stands."""

    def values(self) -> dict[str, Any]:
        """The rule's keys, from what was typed. A field whose switch is off counts as blank."""
        raise NotImplementedError

    @property
    def everyday(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.folded]

    @property
    def rarer(self) -> list[forms.BoundField]:
        return [self[key] for key in self.folded]

    @property
    def is_unfolded(self) -> bool:
        return any(key in self.errors for key in self.folded)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            with keys.at("name"):
                name = names.name(self.cleaned_data["name"])
            named = {"name": name, "slug": limits.slug_for(name)}
            self.rule: rules.LineRule = keys.read(self.kind, self.values() | named)
            limits.check_line(self.rule)
        except BadInput as fault:
            self.add_error(getattr(fault, "key", None), getattr(fault, "problem", str(fault)))

    def arguments(self) -> dict[str, Any]:
        return {"rule": self.rule}


class CurrencyForm(LineForm):
    kind = rules.CurrencyRule
    folded = ("lapses", "cap_at", "awarded_at", "gifts", "assistance", "pyramid")

    held_by = _chips("held_by")
    cap = AmountField(required=False, help_text="Leave it blank for no cap.")
    refill = _chips("refill")
    refill_amount = AmountField(required=False)
    lapses = _switch()
    cap_at = _chips("cap_at")
    awarded_at = _chips("awarded_at")
    gifts = _switch()
    assistance = _switch("They offer points toward another's spend, who may decline.")
    pyramid = _switch("Holding 6 allows a spend of 3, 10 allows 4, 15 allows 5, and so on.")

    def fit(self, campaign: Campaign) -> None:
        if not self.initial.get("refill_amount"):
            self.initial.pop("refill_amount", None)

    def values(self) -> dict[str, Any]:
        typed = self.cleaned_data
        refills = typed["refill"] != rules.Refill.NONE
        return typed | {"refill_amount": (typed["refill_amount"] or 0) if refills else 0}


class ReasonForm(LineForm):
    kind = rules.ReasonRule
    folded: tuple[str, ...] = ("heading", "repeatable", "rarity")

    heading = NameField(required=False, max_length=limits.MAX_HEADING)
    low = AmountField(initial=1, help_text="With a minus sign it is a penalty.")
    high = AmountField(required=False, help_text="For a range. Leave it blank for a fixed award.")
    routine = _switch("On the award sheet, for everyone present.")
    repeatable = _switch()
    rarity = _chips("rarity")

    def fit(self, campaign: Campaign) -> None:
        if self.initial.get("high") == self.initial.get("low"):
            self.initial.pop("high", None)
        if self.initial.get("heading"):
            # Whoever renames the line should see that the sheet has its own name for it.
            self.folded = ("repeatable", "rarity")

    def values(self) -> dict[str, Any]:
        ends = [end for key in ("low", "high") if (end := self.cleaned_data[key]) is not None]
        low, high = (min(ends), max(ends)) if max(ends) < 0 else (ends[0], ends[-1])
        return self.cleaned_data | {"low": low, "high": high}


class OptionForm(LineForm):
    kind = rules.OptionRule
    folded = ("pricing", "max_price", "effect", "gain")

    price = AmountField(initial=1)
    approval = _switch()
    pricing = _chips("pricing", "Unless it is fixed, the price above is the least it costs.")
    max_price = AmountField(required=False, help_text="Leave it blank for no limit.")
    effect = forms.ChoiceField()
    gain = NameField(required=False, max_length=20, help_text="For a raise or ranks: 1, 5 or 1d6.")

    def fit(self, campaign: Campaign) -> None:
        choices = [
            (str(effect), effect.label)
            for effect in Effect.known()
            if _is_listed(effect, campaign) or effect == self.initial.get("effect")
        ]
        self.set_choices("effect", choices)

    def values(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return typed | {
            "max_price": typed["max_price"] if typed["pricing"] == rules.Pricing.RANGE else None,
            "gain": typed["gain"] if typed["effect"] in limits.RAISING else "",
        }


FORMS: dict[type[Line], type[LineForm]] = {
    Currency: CurrencyForm,
    AwardReason: ReasonForm,
    SpendOption: OptionForm,
}
