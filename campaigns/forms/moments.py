from typing import Any

from django.http import QueryDict

from campaigns.forms.base import ActionForm, AmountField, FacesField, PickSeveral
from campaigns.models import Currency, Holder, Moment
from campaigns.queries import moments
from campaigns.queries.holders import Present
from campaigns.queries.viewer import Viewer

_DICE = "dice-"


class DiceForm(ActionForm):
    """Asks what real dice showed, for each step of a moment that rolls."""

    def ask_for_dice(self, moment: str, currencies: list[Currency]) -> None:
        for name, (currency, step) in moments.dice_at(moment, currencies).items():
            self.fields[_DICE + name] = FacesField(f"What did {step.dice} show for {currency}?")

    def arguments(self) -> dict[str, Any]:
        typed = self.cleaned_data.items()
        dice = {name.removeprefix(_DICE): v for name, v in typed if name.startswith(_DICE) and v}
        others = {name: value for name, value in typed if not name.startswith(_DICE)}
        return others | ({"dice": dice} if dice else {})


class MarkMomentForm(DiceForm):
    def __init__(self, data: QueryDict | None, viewer: Viewer, moment: Moment) -> None:
        super().__init__(data)
        if viewer.session is None:
            self.fields["players"] = PickSeveral(label="For whom?")
            self.offer("players", viewer.campaign.players.seated())
            self.initial["players"] = Present.at(viewer.campaign, None).players
        self.ask_for_dice(moment.slug, viewer.currencies)


class OwnAmountForm(ActionForm):
    amount = AmountField(min_value=0, required=False)

    def __init__(self, data: QueryDict | None, holder: Holder, currency: Currency) -> None:
        super().__init__(data, initial={"amount": moments.own_amount(holder, currency)})
        field = self.fields["amount"]
        field.label = moments.own_name(currency)
        field.help_text = f"Leave it blank for the usual {moments.usual_amount(currency)}."
