from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm, Chips, Pick, PickSeveral
from campaigns.models import Character, Currency
from campaigns.systems.experience.queries import marks_of
from rules.house_rules import HouseRules, with_positive_notches
from rules.words import signed


class ExpMarkForm(ActionForm):
    whole_party = forms.BooleanField(label="The whole party", required=False)
    characters = PickSeveral(label="Or only", required=False)
    mark = Pick()

    def __init__(self, data: QueryDict | None, currency: Currency, party: list[Character]) -> None:
        super().__init__(data)
        self.currency, self.party = currency, party
        self.offer("characters", currency.campaign.characters.filter(retired_at=None))
        self.offer("mark", marks_of(currency), label=lambda mark: f"{mark} {signed(mark.low)}")

    def arguments(self) -> dict[str, Any]:
        given = self.cleaned_data
        holders = self.party if given["whole_party"] else given["characters"]
        return {
            "holders": holders,
            "currency": self.currency,
            "reason": given["mark"],
            "warn_of_repeats": True,
        }


class NotchesForm(ActionForm):
    sign = forms.TypedChoiceField(
        label="Notches",
        choices=[(-1, "Are penalties"), (1, "Add EXP")],
        coerce=int,
        widget=forms.RadioSelect,
        help_text="The source gives notches no sign. Marks already given stay as they are.",
    )


def notch_worth_field() -> Chips:
    return Chips(
        label="What is a notch worth?",
        help_text="The rules give notches no sign. Boonkeeper reads them as penalties.",
        choices=[("penalty", "−500 EXP, circled −1,000"), ("reward", "+500 EXP, circled +1,000")],
        initial="penalty",
        required=False,
    )


def with_notch_worth(rules: HouseRules, worth: str) -> HouseRules:
    return with_positive_notches(rules) if worth == "reward" else rules
