from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import (
    ActionForm,
    AmountField,
    Pick,
)
from campaigns.forms.gifts import ToSomeoneForm, share_field
from campaigns.forms.spending import SpendForm
from campaigns.models import Campaign, Currency, Holder, Part, Proposal, player_of
from campaigns.models.stories import character_of
from campaigns.queries.balances import held_by
from campaigns.queries.prices import most_payable
from campaigns.systems.fortune.forms.effects import add_beneficiary
from campaigns.systems.fortune.queries.assistance import options_for_help, progress
from campaigns.systems.fortune.queries.spends import beneficiaries
from rules.currency import Pricing


class OfferForm(ToSomeoneForm):
    option = Pick(label="Toward", help_text="A suggestion: their player may use it otherwise.")
    field_order = ["to", "points", "option"]

    def __init__(
        self,
        data: QueryDict | None,
        campaign: Campaign,
        giver: Holder,
        currency: Currency,
        story: str | None,
    ) -> None:
        """From a story's page, whose id is `story`, it lists that story's characters if it can."""
        super().__init__(data)
        own, held, options = player_of(giver), held_by(giver, currency), options_for_help(currency)
        others = [b for b in beneficiaries(currency) if character_of(b).player_id != own.pk]
        nearby = [b for b in others if isinstance(b, Part) and str(b.story_id) == story]
        self.offer_takers(nearby or others)
        self.offer("option", options)
        self.initial["option"] = next(iter(options), None)
        most = max((most_payable(option, campaign, held) for option in options), default=0)
        self.fields["points"] = share_field("How many points?", range(1, most + 1), currency, held)


class PledgeForm(ActionForm):
    def __init__(
        self, data: QueryDict | None, campaign: Campaign, holder: Holder, proposal: Proposal
    ) -> None:
        super().__init__(data)
        option, so_far = proposal.wanted, progress(proposal)
        held = held_by(holder, option.currency)
        own = sum(each.points for each in so_far.pledges if each.player == player_of(holder))
        most = min(so_far.missing + own, most_payable(option, campaign, held))
        least = 1 if campaign.rulings.joint_benefits else proposal.price
        self.fields["points"] = share_field(
            "Your pledge", range(least, most + 1), option.currency, held
        )
        self.initial["points"] = own or most or least


class Asking(SpendForm):
    """Goes in front of an effect's own form, to ask others to pay."""

    def add_choices(self) -> None:
        super().add_choices()
        option, campaign = self.option, self.viewer.campaign
        self.preview = ""
        if "for" not in self.fields:
            add_beneficiary(self)
        held = held_by(self.holder, option.currency)
        most = most_payable(option, campaign, held)
        if option.pricing == Pricing.RANGE:
            self.fields["points"] = AmountField(label="How many points in all?", min_value=1)
        else:
            most = min(most, option.price - 1)
        if most and campaign.rulings.joint_benefits:
            self.fields["own"] = share_field(
                "Your own share", range(most + 1), option.currency, held
            )

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        return arguments | {"own": arguments["choices"].pop("own", 0)}


class Accepting(SpendForm):
    """Goes in front of an effect's own form. The offer has settled how much, and for whom."""

    adding = AmountField(widget=forms.HiddenInput, required=False)

    def add_choices(self) -> None:
        super().add_choices()
        self.preview = ""
        self.fields.pop("points", None)
        self.fields.pop("for", None)

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        return arguments | {"adding": arguments["choices"].pop("adding") or 0}


def combined(front: type[SpendForm], effects_form: type[SpendForm]) -> type[SpendForm]:
    bases = (front,) if effects_form is SpendForm else (front, effects_form)
    return type(effects_form.__name__, bases, {})
