from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import FOCUSED, ActionForm, AmountField, NoteField, Readers
from campaigns.forms.starters import what_it_is_worth
from campaigns.models import AwardReason, Currency
from campaigns.queries.feed import MOST_EVENTS
from rules.currency import MAX_AMOUNT


class HowMuchForm(ActionForm):
    """For an award, say which currency it is in, since that decides who reads the note."""

    amount = AmountField(label="How much?", min_value=1)
    note = NoteField(label="Note (optional)")

    def __init__(
        self,
        data: QueryDict | None,
        awarded: Currency | None = None,
        reason: AwardReason | None = None,
    ) -> None:
        super().__init__(data)
        self.reason = reason
        if reason:
            hint = what_it_is_worth(reason)
            least = 1 if reason.low > 0 else -MAX_AMOUNT
            self.fields["amount"] = AmountField(label="How much?", help_text=hint, min_value=least)
        self.fields["amount"].widget.attrs |= FOCUSED
        if awarded:
            self.fields["note"].help_text = Readers.of_an_award(awarded)

    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data | ({"reason": self.reason} if self.reason else {})


class PenaltyForm(HowMuchForm):
    def arguments(self) -> dict[str, Any]:
        return self.cleaned_data | {"amount": -self.cleaned_data["amount"]}


class RunForm(ActionForm):
    """The numbers of a line's earlier events, with a space between them."""

    earlier = forms.RegexField(
        rf"^([0-9]{{1,15}}( |$)){{0,{MOST_EVENTS}}}$",
        required=False,
        widget=forms.HiddenInput,
        error_messages={"invalid": "That is not a line of the feed. Reload the page."},
    )

    def clean_earlier(self) -> list[int]:
        return [int(number) for number in self.cleaned_data["earlier"].split()]

    def arguments(self) -> dict[str, Any]:
        return {}
