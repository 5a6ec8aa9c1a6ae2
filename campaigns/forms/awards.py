from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import escape

from campaigns.forms.base import ActionForm, AmountField, NoteField, Pick, PickSeveral, Readers
from campaigns.models import AnyHolder, AwardReason, Currency
from campaigns.models.sessions import on_now
from campaigns.queries.awards import likeliest_reason
from campaigns.queries.limits import Limits
from rules import currency_words


class AwardForm(ActionForm):
    holders = PickSeveral(label="To whom?")
    reason = Pick(label="For", required=False, widget=forms.Select)
    amount = AmountField(
        required=False, help_text="Leave it blank for a fixed award. Below zero is a penalty."
    )
    note = NoteField(label="Note (optional)")

    def __init__(
        self,
        data: QueryDict | None,
        currency: Currency,
        holders: list[AnyHolder],
        chosen: list[str],
    ) -> None:
        super().__init__(data, initial={"holders": holders if currency.is_shared else chosen})
        self.currency = currency
        self.fields["note"].help_text = Readers.of_an_award(currency)
        self.offer("holders", holders)
        reasons, campaign = currency.reasons.filter(retired=False), currency.campaign
        self.offer("reason", reasons, "Something else", _priced)
        if data is None:
            self.initial["reason"] = likeliest_reason(currency, list(reasons))
        if limited := [reason for reason in reasons if reason.limit]:
            terms = Limits(campaign, on_now(campaign), limited).terms()
            self.fields["reason"].help_text = escape(" ".join(terms))

    def arguments(self) -> dict[str, Any]:
        return {**self.cleaned_data, "currency": self.currency, "warn_of_repeats": True}


class OpeningForm(ActionForm):
    def __init__(self, data: QueryDict | None, holders: list[AnyHolder]) -> None:
        super().__init__(data)
        self.holders = holders
        self.fields = {
            str(each.pk): AmountField(label=each.name, required=False) for each in holders
        }

    def arguments(self) -> dict[str, Any]:
        typed = ((holder, self.cleaned_data[str(holder.pk)]) for holder in self.holders)
        return {"amounts": {holder: amount for holder, amount in typed if amount}}


def _priced(reason: AwardReason) -> str:
    if currency_words.is_any_amount(reason.rule):
        return reason.name
    return f"{reason} ({currency_words.amount(reason.rule)})"
