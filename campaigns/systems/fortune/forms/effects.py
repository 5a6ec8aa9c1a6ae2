from typing import Any

from django import forms

from campaigns.forms.base import FOCUSED, NameField, Pick, points_field
from campaigns.forms.spending import SpendForm
from campaigns.models.stories import character_of
from campaigns.queries.balances import held_by
from campaigns.queries.prices import most_payable, preview
from campaigns.systems.fortune.queries.spends import beneficiaries, controls
from rules import currency as rules
from rules.currency import Pricing
from rules.fortune import Restores, benefits


class FortuneForm(SpendForm):
    template_name = "fortune/_fields.html"
    preview = ""

    def add_choices(self) -> None:
        option = self.option
        held = held_by(self.holder, option.currency)
        if option.pricing == Pricing.RANGE:
            most = most_payable(option, self.viewer.campaign, held)
            self.fields["points"] = points_field(
                "How many points?",
                range(option.price, min(most, option.max_price or most) + 1),
                lambda points: f"+{points:,} ({preview(option.currency, held, points)})",
            )
        elif (price := rules.price(option.rule, held=held)) <= held:
            self.preview = preview(option.currency, held, price)
        add_beneficiary(self)
        self.order_fields(["for", "points", "benefit", "words"])


class RollBonusForm(FortuneForm):
    words = NameField(
        label="Which roll? (optional)",
        required=False,
        help_text="A dramatic roll on stage, before or after rolling. Never seasonal work.",
    )


class ProvidenceForm(FortuneForm):
    benefit = forms.ChoiceField(
        label="What happens?", widget=forms.RadioSelect(FOCUSED), required=False
    )
    words = NameField(label="In your own words", required=False)

    def add_choices(self) -> None:
        super().add_choices()
        listed = benefits(self.option.slug, self.viewer.campaign.systems)
        named = [(each.slug, each.name) for each in listed]
        self.set_choices("benefit", [*named, ("", "Something else")])
        if not listed:
            del self.fields["benefit"]
        if any(each.restores == Restores.INJURY for each in listed):
            self.fields["words"].label = "In your own words, or the injury's name"

    def clean(self) -> dict[str, Any]:
        picked = self.cleaned_data
        if not (self.errors or picked.get("benefit") or picked.get("words")):
            self.add_error("words", "Pick a benefit, or say what happens.")
        return picked


def add_beneficiary(form: SpendForm) -> None:
    everyone = beneficiaries(form.option.currency)
    if own := [each for each in everyone if controls(form.holder, character_of(each))]:
        form.fields["for"] = Pick(label="For", initial=None if own[1:] else own[0])
        form.offer("for", own)
