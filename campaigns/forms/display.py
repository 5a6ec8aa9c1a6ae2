from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm
from campaigns.models import Campaign
from campaigns.queries import display


class DisplayForm(ActionForm):
    """A tick box for each thing that the TV can show."""

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        for key, name in display.parts(campaign).items():
            is_shown = key not in campaign.left_off_display
            self.fields[key] = forms.BooleanField(label=name, required=False, initial=is_shown)

    def arguments(self) -> dict[str, Any]:
        return {"shows": self.cleaned_data}
