from typing import Any

from django.http import QueryDict

from campaigns.actions.spending import needs_approval
from campaigns.forms.base import (
    FOCUSED,
    ActionForm,
    AmountField,
    NameField,
    NoteField,
    Pick,
    PickSeveral,
)
from campaigns.ledger.ask import Ask
from campaigns.models import Holder, SpendOption
from campaigns.queries import balances, payouts
from campaigns.queries.board import is_big
from campaigns.queries.holders import Present, keeper
from campaigns.queries.viewer import Viewer
from rules.currency import PaidTo, Pricing
from rules.words import amount_of


class SpendForm(ActionForm):
    """An effect's form adds fields to this one. Their values become the purchase's choices."""

    note = NoteField(label="Note (optional)")

    def __init__(
        self, data: QueryDict | None, viewer: Viewer, holder: Holder, option: SpendOption
    ) -> None:
        super().__init__(data)
        self.viewer, self.holder, self.option = viewer, holder, option
        is_priced_by_gm = option.quoted and needs_approval(Ask.by(viewer.player), option)
        if option.pricing == Pricing.RANGE and not is_priced_by_gm:
            self.fields["points"] = self._amount()
        self._ask_whom_to_pay()
        self.add_choices()
        self.order_fields([name for name in self.fields if name != "note"])

    def add_choices(self) -> None:
        """For fields that depend on the holder."""

    def suggest(self, beneficiary: str | None) -> None:
        """Opens on the id of whom it is for, where the page already knows."""
        if beneficiary:
            self.initial["for"] = beneficiary

    def arguments(self) -> dict[str, Any]:
        picked = dict(self.cleaned_data)
        own: dict[str, Any] = {
            name: picked.pop(name) for name in ("points", "note") if name in picked
        }
        return {**own, "choices": {name: _plain(each) for name, each in picked.items()}}

    def _amount(self) -> AmountField:
        least, held = self.option.price, self._what_is_held()
        if not is_big(self.option.currency):
            return AmountField(
                label="How many points?", min_value=least, initial=least, help_text=held
            )
        # A suggested 1 would turn a typed 50 into 150.
        field = AmountField(label="How much?", min_value=least, help_text=held)
        field.widget.attrs |= FOCUSED
        return field

    def _what_is_held(self) -> str:
        currency = self.option.currency
        if currency.secret:
            return ""
        payer = keeper(currency, self.holder)
        return f"{payer} has {amount_of(balances.held_by(payer, currency), currency)}."

    def _ask_whom_to_pay(self) -> None:
        campaign = self.viewer.campaign
        for payment in payouts.payments(self.option, self.viewer.currencies):
            if payment.to == PaidTo.OTHER:
                self.fields[payouts.TO] = Pick(label="To whom?")
                self.offer(payouts.TO, payouts.others(self.holder, payment.currency))
            elif payment.to == PaidTo.EVERYONE and self.viewer.session is None:
                everyone = Present.at(campaign, None).holders_of(payment.currency)
                self.fields[payouts.AMONG] = PickSeveral(label="Who is paid?", initial=everyone)
                self.offer(payouts.AMONG, balances.holders(campaign, payment.currency))


def _plain(picked: Any) -> Any:
    if isinstance(picked, list):
        return " ".join(map(_plain, picked))
    return str(picked.pk) if hasattr(picked, "pk") else picked


class NamedForm(SpendForm):
    name = NameField(label="What is it for?")
