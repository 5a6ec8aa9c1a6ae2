from typing import Any

from django.http import QueryDict

from campaigns.forms.base import FOCUSED, ActionForm, AmountField, NoteField, PickSeveral
from campaigns.models import Currency
from campaigns.queries import balances
from campaigns.queries.holders import Present
from campaigns.queries.viewer import Viewer


class AwardDivisionForm(ActionForm):
    """Opens with those present ticked."""

    hint = "Each gets an equal share, rounded down."

    points = AmountField(label="How much in all?", min_value=1)
    holders = PickSeveral(label="Among whom?")
    note = NoteField(label="Note (optional)")

    def __init__(self, data: QueryDict | None, viewer: Viewer, paid: Currency) -> None:
        present = Present.at(viewer.campaign, viewer.session).holders_of(paid)
        super().__init__(data, initial={"holders": present})
        self.paid = paid
        self.takers = balances.holders(viewer.campaign, paid)
        self.offer("holders", self.takers)
        self.fields["points"].widget.attrs |= FOCUSED

    @property
    def as_opened(self) -> QueryDict:
        """What it would send if nothing were touched."""
        sent = QueryDict(mutable=True)
        sent["points"] = str(self.initial.get("points", ""))
        sent.setlist("holders", [str(holder.pk) for holder in self.initial["holders"]])
        return sent


class DivisionForm(AwardDivisionForm):
    def __init__(self, data: QueryDict | None, viewer: Viewer, into: Currency, held: int) -> None:
        super().__init__(data, viewer, into)
        self.initial["points"] = max(held, 1)
        self.hint = f"The party has {held:,}. Each gets an equal share, and the rest stays."

    def arguments(self) -> dict[str, Any]:
        return {**self.cleaned_data, "into": self.paid}
