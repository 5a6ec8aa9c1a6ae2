from typing import Any

from django.http import QueryDict

from campaigns.forms.base import ActionForm, AmountField, NameField, NoteField
from campaigns.models import Holder, SpendOption
from campaigns.queries.viewer import Viewer
from rules.currency import Pricing


class SpendForm(ActionForm):
    """An effect's form adds fields to this one. Their values become the purchase's choices."""

    note = NoteField(label="Note (optional)")

    def __init__(
        self, data: QueryDict | None, viewer: Viewer, holder: Holder, option: SpendOption
    ) -> None:
        super().__init__(data)
        self.viewer, self.holder, self.option = viewer, holder, option
        if option.pricing == Pricing.RANGE:
            self.fields["points"] = AmountField(
                label="How many points?", min_value=option.price, initial=option.price
            )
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
        plain = {
            name: str(each.pk) if hasattr(each, "pk") else each for name, each in picked.items()
        }
        return {**own, "choices": plain}


class NamedForm(SpendForm):
    name = NameField(label="What is it for?")
