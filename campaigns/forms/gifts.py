from collections.abc import Sequence

from django import forms
from django.db.models import Model
from django.http import QueryDict

from campaigns.forms.base import (
    CHIPS,
    FOCUSED,
    ActionForm,
    AmountField,
    NoteField,
    Pick,
    points_field,
)
from campaigns.models import Campaign, Currency, Holder, player_of
from campaigns.queries import balances
from campaigns.queries.balances import held_by
from campaigns.queries.prices import preview
from rules.words import counted


class ToSomeoneForm(ActionForm):
    takers: Sequence[Model]

    to = Pick(label="To", widget=forms.RadioSelect(CHIPS | FOCUSED))
    points = AmountField()
    note = NoteField(label="Note (optional)")

    def offer_takers(self, takers: Sequence[Model]) -> None:
        self.takers = takers
        self.offer("to", takers)
        if len(takers) == 1:
            self.initial["to"] = takers[0]


class GiftForm(ToSomeoneForm):
    def __init__(
        self, data: QueryDict | None, campaign: Campaign, giver: Holder, currency: Currency
    ) -> None:
        super().__init__(data)
        own, held = player_of(giver), held_by(giver, currency)
        self.offer_takers([h for h in balances.holders(campaign, currency) if player_of(h) != own])
        self.fields["points"] = share_field("How many?", range(1, held + 1), currency, held)


def share_field(label: str, amounts: range, currency: Currency, held: int) -> AmountField:
    def result(points: int) -> str:
        if not points:
            return "Nothing"
        return f"{counted(points, 'point')} ({preview(currency, held, points)})"

    return points_field(label, amounts, result)
