from typing import Any

from django import forms

from campaigns.forms.base import ActionForm, NoteField, Pick, Readers
from campaigns.forms.corrections import AdjustForm
from campaigns.models import Campaign, Currency


class HostReasonForm(ActionForm):
    reason = NoteField(Readers.AS_THE_EVENT, required=True)


class CorrectionForm(AdjustForm):
    holder = Pick(label="Whose", widget=forms.Select)
    currency = Pick(widget=forms.Select)
    field_order = ["holder", "currency"]

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer(
            "holder",
            [*campaign.players.all(), *campaign.characters.all(), *campaign.shared_holders.all()],
        )
        self.offer("currency", Currency.objects.in_use(campaign))
