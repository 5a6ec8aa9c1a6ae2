from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import ActionForm
from rules.currency import CurrencyRule


class PackForm(ActionForm):
    """Asks about each currency that the campaign and the pack both have."""

    def __init__(self, data: QueryDict | None, clashes: list[CurrencyRule]) -> None:
        super().__init__(data)
        for own in clashes:
            self.fields[f"replace-{own.slug}"] = forms.BooleanField(
                label=f"Give your {own.name} the pack's rules",
                help_text="Balances and history stay. Awards and options that the pack lacks "
                "are retired.",
                required=False,
            )

    def arguments(self) -> dict[str, Any]:
        ticked = (name for name, is_ticked in self.cleaned_data.items() if is_ticked)
        return {"replacing": [name.removeprefix("replace-") for name in ticked]}
